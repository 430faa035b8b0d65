#pragma once

#include "views/compare/ranking_ladders.h"
#include "views/page/inputs.h"
#include "views/page/page.h"
#include "views/page/story_card.h"
#include "views/working/article_scroller.h"

#include <QPushButton>
#include <QResizeEvent>

class QCheckBox;
class QScrollArea;

namespace lacuna {

/// Why A and B differ on the selected cell: their neighbours, and the working of each.
class OneCellView : public Page {
    Q_OBJECT

public:
    explicit OneCellView(Background& background);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct SideHeading {
        QLabel* name = nullptr;
        QLabel* prediction = nullptr;
        QLabel* idea = nullptr;
        ArticleScroller* working = nullptr;
    };

    QWidget* makeRankings();
    void display(const CellComparison& compared);
    void showWorkings();
    void chooseNeighbour(int side, int index);
    void chooseNextDisagreement();

    Job* job_;
    Job* search_;
    StoryCard* story_;
    Both<SideHeading> headings_;
    RankingLadders* ladders_;
    QScrollArea* laddersScroller_ = nullptr;

    Card* rankingsCard_;

    QPushButton* next_;
    /// While it is checked, the whole of each working takes the place of the rankings.
    QCheckBox* whole_;
    /// Kept while only k or the pair changes.
    std::shared_ptr<const CellRankings> rankings_;
    Inputs rankedFor_;
};

} // namespace lacuna
