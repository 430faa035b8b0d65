#pragma once

#include <QString>

#include <optional>

namespace lacuna {

/// Tells whether a file has changed.
struct FileStamp {
    QString path;
    qint64 size = 0;
    qint64 modified = 0;

    /// None unless it is a regular file.
    static std::optional<FileStamp> of(const QString& path);

    bool isCurrent() const { return of(path) == *this; }
    bool operator==(const FileStamp&) const = default;
};

} // namespace lacuna
