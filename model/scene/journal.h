#pragma once

#include "model/io/file_stamp.h"
#include "model/scene/edit.h"
#include "model/scene/scene.h"

#include <QJsonObject>

namespace lacuna {

/// A folder from which an edited table can be rebuilt after a crash: a copy of the table as it was opened,
/// and a line of JSON for each edit. An edit is quick to write down however large the table is.
class Journal {
public:
    struct Summary {
        QString title;
        FileStamp workspace;
        bool unsaved = false;
    };

    /// Carries on from whatever the folder holds.
    explicit Journal(QString folder);

    const QString& folder() const { return folder_; }
    /// The lines. Without them the rest of the folder is of no use.
    QString linesPath() const { return folder_ + "/edits.jsonl"; }

    /// Slow for a large table. Any thread may call it.
    static void copyTable(const QString& folder, const Ratings& opened, const Progress& progress = {});

    /// A file that gives the same table by default, to stand in until the copy is whole.
    void addOrigin(const FileStamp& file);
    void addEdit(const Edit& edit);
    void addUndo();

    /// Writes what has been added, and the scene's settings and selection. If it throws a DataError, the next
    /// call tries the same lines again.
    void write(const Scene& scene, const FileStamp& workspace, bool unsaved);

    /// As of the last write.
    Summary summary() const;
    Scene replay(const Progress& progress = {}) const;

private:
    void add(const QJsonObject& line);

    QString folder_;
    qint64 written_;
    QByteArray unwritten_;
};

} // namespace lacuna
