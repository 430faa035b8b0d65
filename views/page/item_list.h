#pragma once

#include "model/studies/item_line.h"

#include <QListWidget>

namespace lacuna {

/// Items in order, each with a value beside its name and a reason under it. Reasons are cut short before the
/// first ten entries would scroll.
class ItemList : public QListWidget {
    Q_OBJECT

public:
    ItemList();

    void setLines(std::vector<ItemLine> lines);
    const std::vector<ItemLine>& lines() const { return lines_; }

    /// Highlights this item, or the first if it is not listed. Emits nothing.
    void markItemOrFirst(int item);

Q_SIGNALS:
    /// By a click, an arrow key or Enter.
    void itemChosen(int item);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void chooseCurrent();

    std::vector<ItemLine> lines_;
};

} // namespace lacuna
