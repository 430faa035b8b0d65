#pragma once

#include "model/studies/compare/disagreement.h"
#include "views/look/result_table.h"
#include "views/page/page.h"
#include "views/page/story_card.h"
#include "views/plots/plot.h"

namespace lacuna {

/// Where A and B fill the table differently: one plotted against the other, and the widest gaps listed.
class AllCellsView : public Page {
    Q_OBJECT

public:
    explicit AllCellsView(Background& background);

protected:
    void refresh() override;

private:
    void display(const Disagreement& disagreement);
    void markSelection();

    Job* job_;
    StoryCard* story_;
    Plot* plot_;
    ResultTable* widest_;
    Both<Card*> cards_;
    /// The cells of the plot's two series, those with a fallback second, and of the list.
    Both<std::vector<Cell>> plotted_;
    std::vector<Cell> listed_;
};

} // namespace lacuna
