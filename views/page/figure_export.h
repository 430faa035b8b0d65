#pragma once

#include <QWidget>

namespace lacuna {

/// An exported figure leaves out its controls, but for those with this property, which say what it shows.
constexpr auto headsFigure = "headsFigure";

/// Writes the widget as it looks now, less its controls and hints, as PNG, PDF or SVG by the path's suffix.
/// A working or a table of results that scrolls is written whole. The last two keep text and shapes as
/// vectors. The write is atomic; a failure or another suffix throws an Error.
void exportFigure(QWidget& figure, const QString& path);

/// Puts a picture of the widget on the clipboard.
void copyFigure(QWidget& figure);

/// Asks where to export, suggesting a file name made of `title`, and reports any failure.
void askToExportFigure(QWidget& figure, const QString& title);

} // namespace lacuna
