#include "views/page/story_card.h"

#include "views/look/labels.h"
#include "views/look/long_names.h"

namespace lacuna {

StoryCard::StoryCard(Job* job) : StoryCard(job, new QWidget) {}

StoryCard::StoryCard(Job* job, QWidget* content)
    : Card({}, content), job_(job), headline_(paragraphLabel({}, TextRole::Headline)),
      detail_(paragraphLabel({}, TextRole::Body, ColourRole::Muted)) {
    headline_->setObjectName("headline");
    detail_->setObjectName("detail");
    detail_->setAlignment(Qt::AlignTop);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(headline_);
    column->addWidget(detail_);
    // Room for two lines keeps the figures still while the words change.
    followLook(this, [this] { detail_->setMinimumHeight(2 * detail_->fontMetrics().lineSpacing()); });
    makeBare();
    follow(job);
}

void StoryCard::setStory(const Story& story) {
    headline_->setText(breakable(story.headline));
    detail_->setText(breakable(story.detail));
}

void StoryCard::headRowOf(QWidget* view, std::span<Card* const> figures) {
    auto* row = new QHBoxLayout;
    for (Card* figure : figures) {
        figure->follow(job_);
        figure->setLeastHeight(220);
        figure->alignWithControls();
        row->addWidget(figure, 1);
    }
    auto* column = new QVBoxLayout(view);
    column->addWidget(this);
    column->addLayout(row, 1);
}

} // namespace lacuna
