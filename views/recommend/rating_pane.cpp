#include "views/recommend/rating_pane.h"

#include "model/core/text.h"
#include "model/studies/recommend/person.h"

#include <QKeyEvent>

namespace lacuna {

RatingPane::RatingPane(Background& background)
    : Page(background), search_(new QLineEdit), list_(new StarList), card_(new Card({}, list_)) {
    search_->setObjectName("findToRate");
    search_->setPlaceholderText(tr("Find an item"));
    search_->setAccessibleName(search_->placeholderText());
    search_->installEventFilter(this);
    connect(search_, &QLineEdit::textChanged, this, &RatingPane::refresh);
    list_->setObjectName("toRate");
    list_->setAccessibleName(tr("Your ratings"));
    list_->installEventFilter(this);
    connect(list_, &StarList::rated, this, &RatingPane::rate);
    card_->setLeastHeight(160);
    setFocusProxy(search_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(search_);
    column->addWidget(card_, 1);
}

void RatingPane::refresh() {
    const std::vector<double> values = starValues(scene());
    list_->setRatings(scene().ratings, scene().selection->user, values);
    card_->setHint(values.size() == 1 ? tr("Click a star, or press 1.")
                                      : tr("Click the stars, or press 1 to %1.").arg(values.size()));
    // The order holds still while stars are given.
    const QString typed = search_->text().trimmed();
    // It is searched at once, or the next key could rate a match of the search before.
    if (listed_.changed(scene().ratings.items().ids(), scene().ratings.items().titles(), typed)) {
        list_->setItems(itemsToRate(scene(), typed));
        card_->setMessage(list_->count() == 0 ? tr("No item matches.") : QString());
    }
}

/// Down or Enter goes from the search to the matches. Rating one of them by its key comes back for the next
/// search.
bool RatingPane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool enters =
        key.key() == Qt::Key_Down || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (watched == search_ && enters) {
        list_->setFocus();
        return true;
    }
    if (watched == list_ && !key.text().isEmpty() && key.text().front().isLetter()) {
        search_->setFocus();
        search_->setText(key.text());
        return true;
    }
    if (watched == list_ && !search_->text().isEmpty() && key.key() >= Qt::Key_1 && key.key() <= Qt::Key_9) {
        search_->setFocus();
        search_->selectAll();
    }
    return false;
}

void RatingPane::rate(int item, std::optional<double> rating) {
    const Edit edit{Edit::Kind::Fill,
                    tr("Edit rating"),
                    {{scene().selection->user}, {item}},
                    rating ? exactText(*rating) : QString()};
    if (const Ratings ratings = edit.appliedTo(scene().ratings); !ratings.sameAs(scene().ratings)) {
        Q_EMIT edited(ratings, edit);
    }
}

} // namespace lacuna
