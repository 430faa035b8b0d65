#include "views/table/overview_pane.h"

#include "model/studies/table/overview.h"
#include "views/page/card.h"
#include "views/plots/heatmap.h"
#include "views/table/messages.h"

namespace lacuna {

OverviewPane::OverviewPane(Background& background, const RatingsModel& model, QWidget* parent)
    : Page(background, parent), model_(model), map_(new Heatmap), card_(new Card({}, map_)),
      drawing_(addJob()) {
    map_->setObjectName("overview-map");
    map_->setAccessibleName(tr("Overview of the ratings"));
    map_->setOptions({.decimals = 1, .undefinedText = tr("missing")});
    card_->setHint(tr("Scroll or press + to zoom in."));
    card_->follow(drawing_);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(card_);
    setFocusProxy(map_);

    connect(map_, &Heatmap::viewChanged, this, &OverviewPane::draw);
    connect(map_, &Heatmap::cellChosen, this, [this](int row, int column) {
        if (model_.hasIndex(row, column)) {
            Q_EMIT cellChosen(model_.cellAt(model_.index(row, column)));
        }
    });
}

void OverviewPane::redraw() {
    if (isVisible() && drawing_->inputsChanged(model_.ratings(), model_.order()) && scene().selection) {
        const bool sameShape = map_->grid().whole().size() == QSize(model_.columnCount(), model_.rowCount());
        draw(sameShape ? map_->view() : QRect());
    }
}

void OverviewPane::refresh() {
    card_->setMessage(noCellsMessage(scene()));
    redraw();
    showSelection();
}

void OverviewPane::draw(QRect part) {
    drawing_->start([ratings = model_.ratings(), order = model_.order(), part](
                        const Progress& progress) { return binnedRatings(ratings, order, part, progress); },
                    [this](const HeatGrid& grid) {
                        const bool exact = grid.held() == grid.covered().size();
                        card_->setCaption(exact
                                              ? tr("The known ratings.")
                                              : tr("Each dot is the mean of the known ratings in a block of "
                                                   "cells."));
                        map_->setGrid(grid, model_.colours());
                        showSelection();
                    });
}

void OverviewPane::showSelection() {
    const QModelIndex index = scene().selection ? model_.indexOf(*scene().selection) : QModelIndex();
    const QPoint place(index.column(), index.row());
    map_->setSelected(map_->grid().whole().contains(place) ? std::optional(place) : std::nullopt);
}

} // namespace lacuna
