#include "model/io/bytes/archive_reader.h"

#include "model/core/error.h"
#include "model/io/read_limits.h"

#include <archive.h>
#include <archive_entry.h>

namespace lacuna {

bool isPacked(const QByteArray& start) {
    const bool bzip2 = start.startsWith("BZh") && start.mid(4, 6) == "1AY&SY";
    return start.startsWith("PK\3\4") || start.startsWith("PK\5\6") || start.startsWith("\x1f\x8b") ||
           start.startsWith("\3757zXZ") || bzip2;
}

ArchiveReader::ArchiveReader(QIODevice& packed)
    : packed_(packed), buffer_(1 << 16, Qt::Uninitialized), archive_(archive_read_new(), archive_read_free) {
    archive* const reader = archive_.get();
    if (!packed.isSequential()) {
        packed.seek(0);
    }
    if (packed.peek(2) == "PK") {
        archive_read_support_format_zip_seekable(reader);
    } else {
        if (packed.peek(2) == "\x1f\x8b") {
            gunzip_.emplace(packed);
        }
        archive_read_support_filter_bzip2(reader);
        archive_read_support_filter_xz(reader);
        archive_read_support_format_tar(reader);
        archive_read_support_format_raw(reader);
    }
    archive_read_set_callback_data(reader, this);
    archive_read_set_read_callback(reader, [](archive*, void* data, const void** bytes) -> la_ssize_t {
        auto& self = *static_cast<ArchiveReader*>(data);
        *bytes = self.buffer_.constData();
        return self.readPacked();
    });
    const auto seek = [](archive*, void* data, la_int64_t offset, int from) -> la_int64_t {
        QIODevice& device = static_cast<ArchiveReader*>(data)->packed_;
        const qint64 base = from == SEEK_SET ? 0 : from == SEEK_CUR ? device.pos() : device.size();
        const bool inside = offset >= -base && offset <= device.size() - base;
        return !device.isSequential() && inside && device.seek(base + offset) ? device.pos() : ARCHIVE_FATAL;
    };
    if (!gunzip_) {
        archive_read_set_seek_callback(reader, seek);
    }
    if (archive_read_open1(reader) != ARCHIVE_OK) {
        throw DataError("It could not be unpacked: " + fault());
    }
}

ArchiveReader::~ArchiveReader() = default;

qint64 ArchiveReader::readPacked() {
    return gunzip_ ? gunzip_->read(buffer_.data(), int(buffer_.size()))
                   : packed_.read(buffer_.data(), buffer_.size());
}

QString ArchiveReader::fault() const {
    const QString detail = QString::fromUtf8(archive_error_string(archive_.get())).trimmed();
    return "the archive is damaged or cut short" + (detail.isEmpty() ? "." : " (" + detail + ").");
}

std::optional<QString> ArchiveReader::nextFile() {
    close();
    for (archive_entry* entry = nullptr;;) {
        const int status = archive_read_next_header(archive_.get(), &entry);
        if (status == ARCHIVE_EOF) {
            // A tar archive ends before the checksum of the gzip stream that it is in.
            for (qint64 count = gunzip_ ? 1 : 0; count != 0; count = readPacked()) {
                if (count < 0) {
                    throw DataError("It could not be unpacked: " + fault());
                }
            }
            return std::nullopt;
        }
        // The raw format takes anything, even a compressed stream too short for its filter to know it.
        const bool unfiltered = isBare() && !gunzip_ && archive_filter_count(archive_.get()) == 1;
        if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) || unfiltered) {
            throw DataError("It could not be unpacked: " + fault());
        }
        if (archive_entry_is_encrypted(entry) != 0) {
            throw DataError("It is locked with a password. Unpack it first.");
        }
        if (archive_entry_filetype(entry) == AE_IFREG) {
            open(ReadOnly);
            const char* const name = archive_entry_pathname(entry); // Null if the locale cannot spell it.
            return name != nullptr ? QString::fromUtf8(name)
                                   : "file " + QString::number(archive_file_count(archive_.get()));
        }
    }
}

bool ArchiveReader::isBare() const {
    return archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW;
}

qint64 ArchiveReader::readData(char* data, qint64 size) {
    const qint64 count = failed_ ? 0 : archive_read_data(archive_.get(), data, size);
    unpacked_ += count;
    if (count < 0 || unpacked_ > limit_) {
        setErrorString(fault());
        failed_ = true;
    }
    // QIODevice hides a failure behind bytes that it had in hand, so it must be there for the next read too.
    return failed_ ? -1 : count;
}

std::unique_ptr<ArchiveReader> openArchived(QIODevice& packed, int place) {
    auto archive = std::make_unique<ArchiveReader>(packed);
    for (int passed = 0; passed <= place; ++passed) {
        archive->nextFile();
    }
    return archive;
}

QByteArray readWhole(QIODevice& device) {
    QByteArray bytes;
    for (QByteArray chunk(1 << 16, Qt::Uninitialized);;) {
        const qint64 count = device.read(chunk.data(), chunk.size());
        if (count < 0) {
            throw DataError("It could not be read to the end: " + device.errorString());
        }
        if (count == 0) {
            return bytes;
        }
        if (bytes.size() + count > limit::heldBytes) {
            throw DataError(
                QString("It has to be held whole, and is larger than the limit of %1 MB for that. "
                        "If it is in an archive or a pipe, save it as a file first.")
                    .arg(limit::heldBytes / limit::megabyte));
        }
        bytes.append(chunk.constData(), count);
    }
}

} // namespace lacuna
