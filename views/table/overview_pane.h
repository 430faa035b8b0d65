#pragma once

#include "views/page/page.h"
#include "views/table/ratings_model.h"

#include <QPoint>

namespace lacuna {

class Card;
class Heatmap;

/// The whole table as a picture, in the model's order: where the ratings are, and where the gaps are.
class OverviewPane : public Page {
    Q_OBJECT

public:
    /// The model is given the scene's ratings before this pane is.
    OverviewPane(Background& background, const RatingsModel& model, QWidget* parent = nullptr);

    /// Call it when the model has been sorted.
    void redraw();

    /// Shows these columns and rows with as many again around them, or with none the whole table.
    void lookAround(QRect places);
    void zoom(bool closer);

Q_SIGNALS:
    /// So few cells are left in view that the grid can show them.
    void zoomedToCells(QPoint middle);

protected:
    void refresh() override;

private:
    QRect whole() const { return {0, 0, model_.columnCount(), model_.rowCount()}; }
    void follow(QRect view);
    void showSelection();

    const RatingsModel& model_;
    Heatmap* map_;
    Card* card_;
    Job* drawing_;
    /// The places in view, and all those of the table that they were chosen from.
    QRect part_;
    QRect whole_;
};

} // namespace lacuna
