#pragma once

#include "views/table/ratings_view.h"

#include <QEvent>
#include <QLineEdit>

namespace lacuna {

/// A box over a name in the table's header. Enter ends it, Tab goes on to the next name, and Escape changes
/// nothing.
class NameEditor : public QLineEdit {
    Q_OBJECT

public:
    NameEditor(const RatingsModel& model, RatingsView& view);

    void open(Axis axis, int index);

Q_SIGNALS:
    void nameTyped(lacuna::Axis axis, int index, const QString& name);

protected:
    bool event(QEvent* event) override;

private:
    void place();
    /// Then opens the name this many places on, if there is one.
    void finish(int step);
    void dismiss();

    const RatingsModel& model_;
    RatingsView& view_;
    Axis axis_ = Axis::Users;
    int index_ = 0;
    /// The table that the name is from, while the box is open.
    std::optional<Ratings> table_;
};

} // namespace lacuna
