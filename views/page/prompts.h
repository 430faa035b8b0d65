#pragma once

#include <QMessageBox>

#include <functional>

// Dialogs that return at once and call back, so that no event loop ever runs inside another.
namespace lacuna {

using PathTaker = std::function<void(const QString& path)>;

/// An open message box that shows its text as it is, and deletes itself when closed.
QMessageBox* showMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& headline,
                            const QString& detail, QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Calls back with the answer. Enter and Esc both say no.
void askYesOrNo(QWidget* parent, const QString& headline, const QString& detail, const QString& yes,
                const QString& no, const std::function<void(bool)>& take);

/// For a file that a lesson or a workspace names outside its own folder.
void askToReadOutside(QWidget* parent, const QString& asker, const QString& path,
                      const std::function<void(bool)>& take);

void askFileToOpen(QWidget* parent, const QString& folder, const PathTaker& take);

/// A name never promises another format: unless it ends in the suffix of `suggestedPath` or one of
/// `otherSuffixes`, it gets the first.
void askFileToWrite(QWidget* parent, const QString& title, const QString& suggestedPath,
                    const QString& filter, const PathTaker& take, const QStringList& otherSuffixes = {});

/// A table's title as the start of a file name: "u.data" gives "u".
QString fileStem(const QString& title);

} // namespace lacuna
