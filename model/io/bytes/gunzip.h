#pragma once

#include <QIODevice>

#include <memory>

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib's own name

namespace lacuna {

/// Unpacks a gzip stream with zlib, which checks its checksum and length. libarchive checks neither.
class Gunzip {
public:
    explicit Gunzip(QIODevice& packed);
    ~Gunzip();

    /// Returns how many bytes it gave: 0 at the end, and -1 if the stream is damaged or cut short.
    qint64 read(char* data, int size);

private:
    QIODevice& packed_;
    QByteArray input_;
    std::unique_ptr<z_stream_s> stream_;
    bool betweenMembers_ = false;
};

} // namespace lacuna
