#pragma once

#include <QMessageBox>

#include <functional>

// Dialogs that return at once and call back, so that no event loop ever runs inside another.
namespace lacuna {

using PathTaker = std::function<void(const QString& path)>;

/// An open message box that shows its text as it is, and deletes itself when closed.
QMessageBox* showMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& headline,
                            const QString& detail, QMessageBox::StandardButtons buttons = QMessageBox::Ok);

void askFileToOpen(QWidget* parent, const QString& folder, const PathTaker& take);

/// A name typed with no suffix gets that of `suggestedPath`.
void askFileToWrite(QWidget* parent, const QString& title, const QString& suggestedPath,
                    const QString& filter, const PathTaker& take);

/// A table's title as the start of a file name: "u.data" gives "u".
QString fileStem(const QString& title);

} // namespace lacuna
