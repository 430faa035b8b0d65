#include "app/files/saver.h"

#include "app/files/prompts.h"
#include "model/scene/workspace.h"

#include <QFileInfo>
#include <QLineEdit>

namespace lacuna {

Saver::Saver(Document& document, FileWriter& writer, Preferences& preferences, QWidget* window)
    : document_(document), writer_(writer), preferences_(preferences), window_(window) {}

void Saver::save(const Continuation& then) {
    if (document_.workspacePath().isEmpty()) {
        saveAs(then);
    } else {
        saveTo(document_.workspacePath(), then);
    }
}

void Saver::saveAs(const Continuation& then) {
    askWhereToSave(document_.workspacePath().isEmpty()
                       ? preferences_.lastFolder() + '/' + fileStem(document_.ownScene().title) + ".lacuna"
                       : document_.workspacePath(),
                   then);
}

void Saver::whenSafe(const Continuation& then) {
    finishTyping();
    if (!document_.hasUnsavedEdits()) {
        then();
        return;
    }
    const QString workspace = QFileInfo(document_.workspacePath()).fileName();
    QMessageBox* box = showMessageBox(
        window_, QMessageBox::Question,
        workspace.isEmpty() ? tr("Save your edits as a workspace?")
                            : tr("Save your edits to %1?").arg(workspace),
        workspace.isEmpty() ? tr("It is a new file, which holds the edited table and the settings.")
                            : tr("If you discard them, they cannot be brought back."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save) {
            // More may be typed while a long save runs.
            save([this, then] { whenSafe(then); });
        } else if (answer == QMessageBox::Discard) {
            then();
        }
    });
}

void Saver::askWhereToSave(const QString& suggested, const Continuation& then) {
    askFileToWrite(window_, tr("Save the workspace"), suggested, tr("Lacuna workspaces (*.lacuna)"),
                   [this, then](const QString& chosen) {
                       // The dialog adds no suffix to "week.3", and so has not asked about replacing that
                       // file.
                       const QString path = isWorkspace(chosen) ? chosen : chosen + ".lacuna";
                       if (path != chosen && QFileInfo::exists(path)) {
                           askWhereToSave(path, then);
                       } else {
                           saveTo(path, then);
                       }
                   });
}

void Saver::saveTo(const QString& path, const Continuation& then) {
    finishTyping();
    const Scene scene = document_.ownScene();
    writer_.add({path, [path, scene](const Progress& progress) { saveWorkspace(path, scene, progress); },
                 [this, path, scene, then, opening = document_.openings()] {
                     preferences_.addRecentFile(path);
                     if (opening == document_.openings()) {
                         document_.markSaved(path, scene);
                     }
                     if (then) {
                         then();
                     }
                 }});
}

/// A cell's editor gives up its text when it loses the focus.
void Saver::finishTyping() {
    if (const auto* editor = qobject_cast<QLineEdit*>(window_->focusWidget())) {
        editor->parentWidget()->setFocus();
    }
}

} // namespace lacuna
