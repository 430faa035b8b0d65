#include "views/table/name_search.h"

#include "model/ratings/kinds.h"
#include "views/look/icons.h"
#include "views/look/theme.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QCompleter>
#include <QStandardItemModel>

#include <algorithm>

namespace lacuna {
namespace {

constexpr int matchAxisRole = Qt::UserRole;
constexpr int matchIndexRole = Qt::UserRole + 1;

} // namespace

NameSearch::NameSearch(Background& background, QWidget* parent)
    : QLineEdit(parent), matches_(new QStandardItemModel(this)), completer_(new QCompleter(matches_, this)),
      searching_(new Job(background, this)) {
    setObjectName("search");
    setPlaceholderText(tr("Find a user or item"));
    setAccessibleName(placeholderText());
    addAction(themedIcon("search", ColourRole::Muted), LeadingPosition);
    findChild<QAbstractButton*>()->setAccessibleName(tr("Find"));
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(12);
    completer_->popup()->setTextElideMode(Qt::ElideMiddle);

    connect(this, &QLineEdit::textEdited, this, &NameSearch::search);
    connect(searching_, &Job::stateChanged, this, [this](Job::State state) {
        if (std::exchange(takeBest_, false) && state == Job::State::Done) {
            take(matches_->index(0, 0));
        }
    });
    connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this, &NameSearch::take);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        const QModelIndex marked = completer_->popup()->currentIndex();
        take(marked.isValid() ? marked : matches_->index(0, 0));
    });
}

void NameSearch::setRatings(const Ratings& ratings) {
    if (!ratings.sameAs(ratings_)) {
        ratings_ = ratings;
        searching_->cancel();
        matches_->clear();
    }
}

void NameSearch::search(const QString& typed) {
    if (typed.trimmed().isEmpty()) {
        searching_->cancel();
        matches_->clear();
        completer_->popup()->hide();
        return;
    }
    searching_->start(
        [ratings = ratings_, typed](const Progress&) {
            return namesMatching(ratings, typed.trimmed(), {Axis::Users, Axis::Items});
        },
        [this](const std::vector<NameMatch>& matches) { list(matches); });
}

void NameSearch::list(const std::vector<NameMatch>& matches) {
    matches_->clear();
    for (const NameMatch& match : matches) {
        const QString name = ratings_.along(match.axis).users().label(match.index);
        auto* entry = new QStandardItem(
            QString("%1  ·  %2, %3").arg(name, nounFor(match.axis), entriesText(ratings_, -match.rarity)));
        entry->setSizeHint({0, scaled(24)});
        entry->setData(int(match.axis), matchAxisRole);
        entry->setData(match.index, matchIndexRole);
        matches_->appendRow(entry);
    }
    if (matches_->rowCount() == 0) {
        auto* none = new QStandardItem(tr("No match"));
        none->setEnabled(false);
        matches_->appendRow(none);
    }
    if (hasFocus() && !takeBest_) {
        completer_->complete(QRect(0, 0, std::max(width(), scaled(500)), height()));
    }
}

void NameSearch::take(const QModelIndex& match) {
    const QVariant index = match.data(matchIndexRole);
    const auto axis = Axis(match.data(matchAxisRole).toInt());
    takeBest_ = searching_->state() == Job::State::Running;
    if (!takeBest_ && index.isValid() && !text().isEmpty()) {
        completer_->popup()->hide();
        clear();
        Q_EMIT found(axis, index.toInt());
    }
}

} // namespace lacuna
