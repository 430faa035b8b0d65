#include "model/io/file_stamp.h"

#include <QDateTime>
#include <QFileInfo>

namespace lacuna {

std::optional<FileStamp> FileStamp::of(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? std::optional(FileStamp{file.absoluteFilePath(), file.size(),
                                                   file.lastModified().toMSecsSinceEpoch()})
                         : std::nullopt;
}

} // namespace lacuna
