#pragma once

#include "model/ratings/stand_ins.h"

#include <QSettings>

namespace lacuna {

/// What is remembered between runs, in one folder. A run that must leave no trace is given a temporary one.
class Preferences {
public:
    explicit Preferences(const QString& folder);

    /// The folder for the user's own runs.
    static QString usualFolder();

    QString recoveryFolder() const { return folder_ + "/recovery"; }

    QVariant value(const QString& key, const QVariant& fallback = {}) const {
        return store_.value(key, fallback);
    }
    void setValue(const QString& key, const QVariant& value) { store_.setValue(key, value); }

    /// Newest first.
    QStringList recentFiles() const { return value("recent").toStringList(); }
    void addRecentFile(const QString& path);
    void clearRecentFiles() { store_.remove("recent"); }

    /// Where file dialogs start: beside the newest recent file.
    QString lastFolder() const;

    /// Made once, so that people keep their stand-ins from run to run.
    StandInKey standInKey();
    void setStandInKey(StandInKey key);

private:
    QString folder_;
    QSettings store_;
};

} // namespace lacuna
