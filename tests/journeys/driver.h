#pragma once

#include "app/window/main_window.h"
#include "app/window/notes_bar.h"
#include "app/window/page_area.h"
#include "tests/support/scratch.h"
#include "tests/support/tables.h"
#include "views/table/ratings_view.h"

namespace lacuna::test {

/// A window, a folder for files, and the hands of someone using them. Each action waits until the work that
/// it starts is done. A widget that cannot be found, or a wait that never ends, throws, which fails the test.
class Driver : public ScratchFolder {
public:
    /// Starts as the program does with no file. With no `stateFolder`, nothing is remembered.
    explicit Driver(const QString& stateFolder = {});

    MainWindow& window() { return window_; }
    const Scene& scene() { return window_.document().scene(); }

    template <typename Widget>
    Widget& find(const QString& name = {}, const QString& within = {}) {
        QObject* parent = within.isEmpty() ? &window_ : &find<QWidget>(within);
        auto* found = parent->findChild<Widget*>(name);
        if (!found) {
            throw std::runtime_error("No such widget: " + name.toStdString());
        }
        return *found;
    }

    /// The widget of this name that is on show, or null.
    template <typename Widget>
    Widget* findShown(const QString& name) {
        const QList<Widget*> named = window_.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(named, &QWidget::isVisible);
        return found == named.end() ? nullptr : *found;
    }

    template <typename Widget>
    Widget& shown(const QString& name) {
        auto* found = findShown<Widget>(name);
        if (!found) {
            throw std::runtime_error("Nothing on show is named " + name.toStdString());
        }
        return *found;
    }

    void settle();
    void waitUntil(const std::function<bool()>& condition);

    /// Through File > Open and its dialog.
    void open(const QString& file);
    void open(const Ratings& ratings);

    void trigger(const QString& action);
    /// Keys go to the widget with the focus.
    void press(const QKeySequence& keys);
    void type(const QString& text);
    void click(QWidget& widget);
    void choose(const QString& setting, const QString& choice);
    void slide(const QString& setting, int value);

    /// Null if none is open.
    static QDialog* dialog();
    QString message();
    void answer(const QString& button);
    void chooseFile(const QString& file);

    RatingsView& table() { return find<RatingsView>("ratings"); }
    RatingsModel& model() { return find<RatingsModel>(); }
    Cell cell(const QString& user, const QString& item) { return cellOf(scene().ratings, user, item); }
    void clickCell(Cell cell, Qt::KeyboardModifiers modifiers = {});
    QString textOf(Cell cell);

private:
    MainWindow window_;
};

} // namespace lacuna::test
