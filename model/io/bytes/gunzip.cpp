#include "model/io/bytes/gunzip.h"

#include <zlib.h>

namespace lacuna {

Gunzip::Gunzip(QIODevice& packed)
    : packed_(packed), input_(1 << 16, Qt::Uninitialized), stream_(std::make_unique<z_stream>()) {
    constexpr int gzipWrapper = 16;
    if (inflateInit2(stream_.get(), MAX_WBITS + gzipWrapper) != Z_OK) {
        throw std::bad_alloc();
    }
}

Gunzip::~Gunzip() {
    inflateEnd(stream_.get());
}

qint64 Gunzip::read(char* data, int size) {
    z_stream& stream = *stream_;
    stream.next_out = reinterpret_cast<Bytef*>(data);
    stream.avail_out = size;
    while (stream.avail_out == uInt(size)) {
        if (stream.avail_in == 0) {
            const qint64 count = packed_.read(input_.data(), input_.size());
            if (count <= 0) {
                return count == 0 && betweenMembers_ ? 0 : -1;
            }
            stream.next_in = reinterpret_cast<Bytef*>(input_.data());
            stream.avail_in = uInt(count);
        }
        // Files that were joined are members of one stream, and zeros may pad the last.
        if (betweenMembers_ && *stream.next_in == 0) {
            ++stream.next_in;
            --stream.avail_in;
            continue;
        }
        const int status = inflate(&stream, Z_NO_FLUSH);
        betweenMembers_ = status == Z_STREAM_END;
        if ((betweenMembers_ ? inflateReset(&stream) : status) != Z_OK) {
            return -1;
        }
    }
    return size - qint64(stream.avail_out);
}

} // namespace lacuna
