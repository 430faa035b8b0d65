#pragma once

#include "model/studies/compare/error_comparison.h"
#include "views/page/page.h"
#include "views/page/story_card.h"
#include "views/plots/plot.h"

#include <QPushButton>

namespace lacuna {

/// Which of A and B predicts held-out ratings better, against k and against the minimum overlap.
class ErrorView : public Page {
    Q_OBJECT

public:
    explicit ErrorView(Background& background);

protected:
    void refresh() override;

private:
    Both<int> ks() const;
    void display();

    void chooseSetting(const QString& name, double value);

    Job* job_;
    StoryCard* story_;
    Plot* byK_;
    Plot* byOverlap_;
    Both<Card*> cards_;
    QPushButton* tryReversal_;

    /// Empty while what is drawn is stale.
    std::optional<ErrorComparison> compared_;
};

} // namespace lacuna
