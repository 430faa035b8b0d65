#pragma once

#include "model/studies/compare/pair_comparison.h"
#include "model/studies/compare/pair_figures.h"
#include "views/page/page.h"
#include "views/page/story_card.h"
#include "views/plots/pair_maps.h"
#include "views/plots/plot.h"

#include <QResizeEvent>

class QBoxLayout;

namespace lacuna {

/// A's and B's similarities on one colour scale, their difference, and how that depends on overlap.
class PairsView : public Page {
    Q_OBJECT

public:
    explicit PairsView(Background& background);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    PairMaps* makeMaps();
    void display(const PairFigures& figures, const std::vector<ColourScale>& scales);
    void markPair();

    Job* job_;
    StoryCard* story_;
    /// Over the maps of A and B.
    Both<QLabel*> sideTitles_{};
    PairMaps* maps_;
    QBoxLayout* figures_;
    Plot* plot_;
    Card* plotCard_;
    /// Empty while the plot is stale.
    std::vector<ComparedPair> plotted_;
};

} // namespace lacuna
