#include "model/io/paths.h"

#include <QDir>
#include <QFileInfo>

#include <filesystem>

namespace lacuna {
namespace {

/// The path, then each that its links lead to, with their folders resolved.
QStringList linkChainOf(const QString& path) {
    constexpr int mostLinks = 40;
    QStringList chain;
    for (QFileInfo file(path); !file.filePath().isEmpty() && chain.size() < mostLinks;
         file = QFileInfo(QFileInfo(chain.last()).symLinkTarget())) {
        const QString folder = file.dir().canonicalPath();
        chain << (folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName()));
    }
    return chain;
}

} // namespace

bool isSameFile(const QString& a, const QString& b) {
    std::error_code absent;
    return !a.isEmpty() && !b.isEmpty() &&
           (linkChainOf(a).last() == linkChainOf(b).last() ||
            std::filesystem::equivalent(QFileInfo(a).filesystemFilePath(), QFileInfo(b).filesystemFilePath(),
                                        absent));
}

bool liesOutside(const QString& path, const QString& folder) {
    const QString real = QFileInfo(path).canonicalFilePath();
    const QString home = QFileInfo(folder).canonicalFilePath();
    return !real.isEmpty() && !real.startsWith(home.endsWith('/') ? home : home + '/');
}

std::optional<int> descriptorNamedBy(const QString& path) {
    if (path == "-") {
        return 1;
    }
    const QString descriptors = QFileInfo("/dev/fd").canonicalFilePath();
    for (const QString& step : linkChainOf(path)) {
        bool numbered = false;
        const int descriptor = QFileInfo(step).fileName().toInt(&numbered);
        if (numbered && QFileInfo(step).path() == descriptors) {
            return descriptor;
        }
    }
    return std::nullopt;
}

} // namespace lacuna
