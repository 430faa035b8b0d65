#pragma once

#include "model/studies/findings.h"
#include "views/page/card.h"

#include <span>

namespace lacuna {

/// The finding at the head of a page, dimmed with its figures. Its labels are "headline" and "detail".
class StoryCard : public Card {
public:
    explicit StoryCard(Job* job);

    void setStory(const Story& story);

    /// Lays `view` out as this story above a row of figures, which follow the same job.
    void headRowOf(QWidget* view, std::span<Card* const> figures);

private:
    StoryCard(Job* job, QWidget* content);

    Job* job_;
    QLabel* headline_;
    QLabel* detail_;
};

} // namespace lacuna
