#include "app/files/preferences.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace lacuna {

Preferences::Preferences(const QString& folder)
    : folder_(folder), store_(folder + "/preferences.ini", QSettings::IniFormat) {}

QString Preferences::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

void Preferences::addRecentFile(const QString& path) {
    constexpr int mostRecentFiles = 10;
    QStringList files = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    files.removeDuplicates();
    setValue("recent", files.mid(0, mostRecentFiles));
}

QString Preferences::lastFolder() const {
    return recentFiles().isEmpty() ? QDir::currentPath() : QFileInfo(recentFiles().constFirst()).path();
}

StandInKey Preferences::standInKey() {
    if (!store_.contains("stand-in-key")) {
        setStandInKey(QRandomGenerator::system()->generate64());
    }
    return value("stand-in-key").toULongLong();
}

void Preferences::setStandInKey(StandInKey key) {
    setValue("stand-in-key", key);
    store_.sync();
}

} // namespace lacuna
