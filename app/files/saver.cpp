#include "app/files/saver.h"

#include "model/scene/workspace.h"
#include "views/page/prompts.h"

#include <QAbstractButton>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QLocale>

namespace lacuna {

Saver::Saver(Document& document, FileWriter& writer, Preferences& preferences, QWidget* window)
    : document_(document), writer_(writer), preferences_(preferences), window_(window) {}

void Saver::save(const Continuation& then) {
    const QString path = document_.workspacePath();
    if (path.isEmpty()) {
        saveAs(then);
    } else if (QFileInfo(path).isFile() && !document_.workspace().isCurrent() && !writer_.isWriting(path)) {
        askToReplace(then);
    } else {
        saveTo(path, then);
    }
}

void Saver::saveAs(const Continuation& then) {
    const QString suggested =
        document_.workspacePath().isEmpty()
            ? preferences_.lastFolder() + '/' + fileStem(document_.ownScene().title) + ".lacuna"
            : document_.workspacePath();
    askFileToWrite(window_,
                   document_.hidesNames() ? tr("Save the workspace, with the real names")
                                          : tr("Save the workspace"),
                   suggested, tr("Lacuna workspaces (*.lacuna)"),
                   [this, then](const QString& path) { saveTo(path, then); });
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
                            : tr("Save your changes to %1?").arg(workspace),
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

void Saver::askToReplace(const Continuation& then) {
    const QFileInfo file(document_.workspacePath());
    QMessageBox* box =
        showMessageBox(window_, QMessageBox::Warning, tr("%1 has changed on disk.").arg(file.fileName()),
                       tr("Something else saved %1 on %2. Replacing it loses that work.")
                           .arg(QDir::toNativeSeparators(file.filePath()),
                                QLocale().toString(file.lastModified(), "d\u00a0MMMM 'at' HH:mm")),
                       QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Save)->setText(tr("Save &as…"));
    box->button(QMessageBox::Discard)->setText(tr("&Replace"));
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QDialog::finished, this, [this, then, path = file.filePath()](int answer) {
        if (answer == QMessageBox::Save) {
            saveAs(then);
        } else if (answer == QMessageBox::Discard) {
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
                         document_.markSaved(FileStamp::of(path).value_or(FileStamp{path}), scene);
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
