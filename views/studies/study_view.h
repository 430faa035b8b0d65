#pragma once

#include "model/studies/study.h"
#include "views/page/page.h"
#include "views/page/story_card.h"
#include "views/plots/plot.h"
#include "views/studies/league_table.h"

#include <QPushButton>

namespace lacuna {

/// Runs one Study, and shows its findings as they come.
class StudyView : public Page {
    Q_OBJECT

public:
    StudyView(Background& background, Study study);

protected:
    void refresh() override;

private:
    void display();
    void choosePoint(int series, int index);

    Study study_;
    Job* job_;
    StoryCard* story_;
    LeagueTable* league_;
    Card* leagueCard_;
    QPushButton* use_;
    std::array<Plot*, 2> plots_{};
    std::array<Card*, 2> plotCards_{};
    /// The latest, not yet shown. Remembered results come in a burst, which is drawn once.
    std::optional<Findings> pending_;
    QTimer gathering_;
    /// The story of what is drawn, which is marked as partial until the job is done.
    Story told_;
    /// Empty while what is drawn is stale.
    std::function<Findings::Intent(ChartPoint)> intentOf_;
};

} // namespace lacuna
