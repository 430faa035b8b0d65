#pragma once

namespace lacuna {

class MainWindow;

/// What a clicker's two buttons do: 1 is next, and -1 is back. It steps the working, or else the lesson, or
/// else the page, and at a page's end goes on to the next.
void advance(MainWindow& window, int by);

/// Keeps the menus' shortcuts working while a text box, which would take some for its own, has the focus.
void guardShortcuts(MainWindow& window);

} // namespace lacuna
