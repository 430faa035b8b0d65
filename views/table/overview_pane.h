#pragma once

#include "views/page/page.h"
#include "views/table/ratings_model.h"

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

protected:
    void refresh() override;

private:
    void draw(QRect part);
    void showSelection();

    const RatingsModel& model_;
    Heatmap* map_;
    Card* card_;
    Job* drawing_;
};

} // namespace lacuna
