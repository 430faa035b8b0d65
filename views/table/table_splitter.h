#pragma once

#include "views/table/grid_pane.h"

#include <QResizeEvent>
#include <QSplitter>

namespace lacuna {

/// The table over its cards. The table comes first: the cards take what it leaves, or fold away.
class TableSplitter : public QSplitter {
    Q_OBJECT

public:
    /// `table` holds `grid`.
    TableSplitter(QWidget* table, const GridPane& grid, QWidget* cards);

    /// With no choice, the cards show if there is room. A new choice undoes any drag of the divider.
    void setChoice(std::optional<bool> cardsWanted);

Q_SIGNALS:
    void cardsShown(bool shown);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareHeight();

    const GridPane& grid_;
    QWidget* cards_;
    QTimer soon_;
    std::optional<bool> cardsWanted_;
    bool dragged_ = false;
};

} // namespace lacuna
