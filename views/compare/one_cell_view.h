#pragma once

#include "views/compare/evidence_strip.h"
#include "views/compare/ranking_ladders.h"
#include "views/page/inputs.h"
#include "views/page/page.h"
#include "views/page/story_card.h"

#include <QPushButton>

namespace lacuna {

/// Why A and B differ on the selected cell: their neighbours, and how each sees the most disputed one.
class OneCellView : public Page {
    Q_OBJECT

public:
    explicit OneCellView(Background& background);

protected:
    void refresh() override;

private:
    struct SideHeading {
        QLabel* name = nullptr;
        QLabel* prediction = nullptr;
        QLabel* idea = nullptr;
    };

    QWidget* makeRankings();
    void display(const CellComparison& compared);
    void chooseNeighbour(int side, int index);
    void chooseNextDisagreement();

    Job* job_;
    Job* search_;
    StoryCard* story_;
    Both<SideHeading> headings_;
    RankingLadders* ladders_;
    EvidenceStrip* evidence_;
    Card* rankingsCard_;
    Card* evidenceCard_;
    QPushButton* next_;
    /// Kept while only k or the pair changes.
    std::shared_ptr<const CellRankings> rankings_;
    Inputs rankedFor_;
};

} // namespace lacuna
