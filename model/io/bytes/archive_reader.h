#pragma once

#include "model/io/bytes/gunzip.h"

#include <QStringList>

#include <limits>
#include <memory>
#include <optional>

struct archive;

namespace lacuna {

/// Whether these first bytes are those of a zip, gzip, bzip2 or xz file.
bool isPacked(const QByteArray& start);

/// Walks through the files in an archive, and reads the current one. A bare compressed file is an archive of
/// one. It moves the device, so only one may be in use on it at a time.
class ArchiveReader : public QIODevice {
public:
    /// The device is read from its start. A zip file needs one that can seek.
    explicit ArchiveReader(QIODevice& packed);
    ~ArchiveReader() override;

    /// Moves to the next file, and gives its name. Throws a DataError if the archive is damaged.
    std::optional<QString> nextFile();

    /// Makes reading fail once more than this has been unpacked.
    void limitTo(qint64 bytes) { limit_ = bytes; }
    qint64 unpacked() const { return unpacked_; }

    /// Whether it is only a compressed stream, with no files in it.
    bool isBare() const;
    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    QString fault() const;
    qint64 readPacked();

    QIODevice& packed_;
    std::optional<Gunzip> gunzip_;
    QByteArray buffer_;
    bool failed_ = false;
    qint64 unpacked_ = 0;
    qint64 limit_ = std::numeric_limits<qint64>::max();
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

/// The archive's file at this place from 0. Names would not do: they may repeat, and depend on the locale.
std::unique_ptr<ArchiveReader> openArchived(QIODevice& packed, int place);

/// All that is left in a device. Throws a DataError if it fails, or is past the limit on what is held whole.
QByteArray readWhole(QIODevice& device);

} // namespace lacuna
