#pragma once

#include "app/files/file_writer.h"
#include "app/files/preferences.h"
#include "views/page/document.h"

namespace lacuna {

/// Saves the user's own work as a workspace, and stands guard over unsaved edits.
class Saver : public QObject {
    Q_OBJECT

public:
    using Continuation = std::function<void()>;

    Saver(Document& document, FileWriter& writer, Preferences& preferences, QWidget* window);

    /// Asks for a name unless the work came from a workspace: a ratings file is never written over.
    /// Asks too if something else has changed that workspace.
    void save(const Continuation& then = {});
    void saveAs(const Continuation& then = {});

    /// Calls `then` once there are no unsaved edits, or the user has let them go.
    void whenSafe(const Continuation& then);

private:
    void askToReplace(const Continuation& then);
    void saveTo(const QString& path, const Continuation& then);
    void finishTyping();

    Document& document_;
    FileWriter& writer_;
    Preferences& preferences_;
    QWidget* window_;
};

} // namespace lacuna
