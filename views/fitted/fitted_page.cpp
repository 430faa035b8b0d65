#include "views/fitted/fitted_page.h"

#include "model/methods/catalogue.h"

#include <QPushButton>

namespace lacuna {

FittedPage::FittedPage(const QString& stopNoun, const AnyPageOption& view, Background& background,
                       QWidget* parent)
    : Page(background, parent), viewOption_(view), view_(addSwitch(view, tr("View"))),
      playback_(new PlaybackBar(stopNoun)), figure_(new QWidget), cardColumn_(new QVBoxLayout(figure_)) {

    auto* controls = new QHBoxLayout;
    controls->addWidget(view_);
    controls->addWidget(playback_, 1);

    setPageSpacing(cardColumn_);
    cardColumn_->setContentsMargins({});
    auto* column = new QVBoxLayout(this);
    setPageSpacing(column);
    column->addLayout(controls);
    column->addWidget(figure_, 1);
}

bool FittedPage::advance(int by) {
    if (playback_->advance(by)) {
        return true;
    }
    const std::vector<Choice>& views = viewOption_.choices();
    const int next = placeNamed(views, view_->current(), "view") + by;
    const bool another = view_->isVisible() && next >= 0 && next < std::ssize(views);
    if (another) {
        Q_EMIT optionChosen(viewOption_.parse(views[next].name));
    }
    return another;
}

bool FittedPage::prepare() {

    const bool wasEmpty = std::exchange(empty_, scene().ratings.empty());
    playback_->setEnabled(!empty_);
    if (empty_) {
        playback_->display(0, 0, {});
    }
    if (empty_ || wasEmpty) {
        for (Card* card : std::as_const(cards_)) {
            card->setCaption({});
            card->setHint({});
            card->setMessage(empty_ ? noRatingsMessage() : QString());
        }
    }
    return !empty_;
}

Card* FittedPage::addCard(const QString& name, const QString& title, QWidget* content) {
    content->setObjectName(name);
    content->setAccessibleName(title);
    // The layout's stretches alone share out the room, so that a longer caption moves no card.
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* card = new Card(title, content);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->setObjectName(name + "-card");
    cards_ << card;
    return card;
}

void FittedPage::offerViews(bool offered, int chosen) {
    view_->setVisible(offered);
    view_->setCurrent(chosen);
}

void FittedPage::choose(Axis axis, int index) {
    Cell cell = scene().selection.value_or(Cell());
    (axis == Axis::Users ? cell.user : cell.item) = index;
    // What was clicked may be a stale figure of another table.
    if (scene().ratings.contains(cell)) {
        Q_EMIT cellChosen(cell);
    }
}

} // namespace lacuna
