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

constexpr int mostSearchMatches = 30;
constexpr int matchAxisRole = Qt::UserRole;
constexpr int matchIndexRole = Qt::UserRole + 1;

} // namespace

struct NameSearch::Match {
    /// 0 for the whole name, 1 for its start, 2 for a part, 3 for its words in any order.
    int looseness = 0;
    /// Minus its count of ratings, so that the most rated come first.
    int rarity = 0;
    Axis axis = Axis::Users;
    int index = 0;

    auto operator<=>(const Match&) const = default;
};

std::vector<NameSearch::Match> NameSearch::matchesFor(const Ratings& ratings, const QString& typed) {
    const QStringMatcher matcher(typed, Qt::CaseInsensitive);
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    std::vector<Match> matches;
    for (const Axis axis : {Axis::Users, Axis::Items}) {
        const Ratings turned = ratings.along(axis);
        const Names& names = turned.users();
        const int withId = names.find(typed).value_or(-1);
        for (int index = 0; index < names.size(); ++index) {
            const QString& label = names.label(index);
            const int rarity = -turned.ofUser(index).size();
            const qsizetype at = matcher.indexIn(label);
            if (index == withId || at >= 0) {
                const bool whole = index == withId || label.size() == typed.size();
                matches.push_back({whole ? 0 : at == 0 ? 1 : 2, rarity, axis, index});
            } else if (words.size() > 1 && std::ranges::all_of(words, [&](const QString& word) {
                           return label.contains(word, Qt::CaseInsensitive);
                       })) {
                matches.push_back({3, rarity, axis, index});
            }
        }
    }
    std::vector<Match> best(std::min<std::size_t>(matches.size(), mostSearchMatches));
    std::ranges::partial_sort_copy(matches, best);
    return best;
}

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
        [ratings = ratings_, typed](const Progress&) { return matchesFor(ratings, typed.trimmed()); },
        [this](const std::vector<Match>& matches) { list(matches); });
}

void NameSearch::list(const std::vector<Match>& matches) {
    matches_->clear();
    for (const Match& match : matches) {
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
