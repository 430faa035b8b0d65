#include "model/evaluation/splits.h"

#include "model/core/error.h"
#include "model/core/parallel.h"
#include "model/core/random.h"
#include "model/core/text.h"

#include <algorithm>
#include <utility>

namespace lacuna {
namespace {

using SplitLabels = std::vector<std::int16_t>;
constexpr std::int16_t neverTested = -1;
constexpr int mostSplits = 5000;

/// Deals shuffled labels to the ratings in order of name.
SplitLabels dealtByName(const Ratings& ratings, SplitLabels deck, int seed, const Progress& progress) {
    Random(seed).shuffle(deck, progress);
    std::vector<std::size_t> inTable(ratings.userCount());
    std::vector<std::size_t> inDeck(ratings.userCount());
    for (std::size_t user = 0, tableEnd = 0, deckEnd = 0; user < inTable.size(); ++user) {
        const int named = ratings.users().byName()[user];
        inTable[user] = std::exchange(tableEnd, tableEnd + ratings.ofUser(int(user)).count);
        inDeck[named] = std::exchange(deckEnd, deckEnd + ratings.ofUser(named).count);
    }
    SplitLabels labels(deck.size());
    parallelRuns(ratings.userCount(), 64, [&](int begin, int end) {
        std::vector<std::uint64_t> order; // the item's place by name, over the rating's place in the row
        for (int user = begin; user < end; ++user) {
            progress.check();
            order.clear();
            for (const int item : ratings.ofUser(user).columns()) {
                order.push_back(std::uint64_t(ratings.items().placeByName(item)) << 32 | order.size());
            }
            std::ranges::sort(order);
            for (std::size_t card = 0; card < order.size(); ++card) {
                labels[inTable[user] + std::uint32_t(order[card])] = deck[inDeck[user] + card];
            }
        }
    });
    return labels;
}

SplitLabels latestRatings(const Ratings& ratings, qint64 count) {
    std::vector<Time> times;
    times.reserve(ratings.size());
    ratings.forEach([&](const Rating& rating) { times.push_back(rating.time); });
    // Ratings given at one moment stay on one side.
    const auto lastTrained = times.end() - count - 1;
    std::ranges::nth_element(times, lastTrained);
    const Time latest = *std::max_element(lastTrained, times.end());
    if (latest == std::ranges::min(times)) {
        throw DataError("A split by time needs ratings with different timestamps, and these have none.");
    }
    const Time cut = std::min(*lastTrained, latest - 1);
    SplitLabels labels;
    labels.reserve(times.size());
    ratings.forEach([&](const Rating& rating) { labels.push_back(rating.time > cut ? 0 : neverTested); });
    return labels;
}

/// `names`, followed by those of `more` that it lacks; and where each of `more` now is.
std::pair<Names, std::vector<int>> joinedNames(const Names& names, const Names& more) {
    const Names real = names.revealed();
    QStringList added;
    std::vector<int> indices;
    for (const QString& id : more.ids()) {
        const auto known = real.find(id);
        indices.push_back(known.value_or(names.size() + int(added.size())));
        if (!known) {
            added << id;
        }
    }
    return {names.appended(added), indices};
}

} // namespace

SplitPlan quickPlan(const Ratings& ratings) {
    if (ratings.size() <= 200) {
        return {.kind = SplitPlan::Kind::LeaveOneOut};
    }
    // Each tested row is compared with every rating, and ranks every other row.
    const double rows = std::max(ratings.userCount(), ratings.itemCount());
    const double affordableRows = std::min(2e10 / double(ratings.size()), 1e8 / rows);
    return {.mostTested =
                rows <= affordableRows ? std::nullopt : std::optional(std::max(500, int(affordableRows)))};
}

QString describe(const SplitPlan& plan) {
    const QString share = shortPercentText(plan.share, 1) + " of the ratings held out";
    const QString most = plan.mostTested ? ", at most " + countText(*plan.mostTested) : QString();
    switch (plan.kind) {
    case SplitPlan::Kind::Holdout: return share + most;
    case SplitPlan::Kind::Folds: return countText(plan.folds, "fold") + most;
    case SplitPlan::Kind::ByTime: return "the latest " + share + most;
    case SplitPlan::Kind::LeaveOneOut: break;
    }
    return "each rating held out in turn";
}

Splits::Splits(const Ratings& ratings, const SplitPlan& plan, const Progress& progress) : ratings_(ratings) {
    const qint64 size = ratings.size();
    const bool inTurn = plan.kind == SplitPlan::Kind::Folds || plan.kind == SplitPlan::Kind::LeaveOneOut;
    const qint64 count = plan.kind == SplitPlan::Kind::LeaveOneOut ? size : inTurn ? plan.folds : 1;
    if (size < std::max<qint64>(2, count)) {
        throw DataError(QString("This test needs at least %1 ratings, and the table has %2. Add ratings%3.")
                            .arg(countText(std::max<qint64>(2, count)), countText(size),
                                 size > 1 ? ", or use fewer folds" : ""));
    }
    if (count > mostSplits || (inTurn && count < 2)) {
        throw DataError(QString("This test would fit the method %1, and from 2 to %2 are allowed. Use a "
                                "hold-out or a few folds.")
                            .arg(countText(count, "time"), countText(mostSplits)));
    }
    count_ = int(count);
    const qint64 wanted =
        inTurn ? size : std::clamp<qint64>(std::llround(plan.share * double(size)), 1, size - 1);
    const qint64 tested = plan.mostTested ? std::min(wanted, *plan.mostTested * count) : wanted;
    if (plan.kind == SplitPlan::Kind::ByTime) {
        testedIn_ = std::make_shared<const SplitLabels>(latestRatings(ratings, tested));
    } else {
        SplitLabels deck(size, neverTested);
        for (qint64 card = 0; card < tested; ++card) {
            deck[card] = std::int16_t(card % count);
        }
        testedIn_ =
            std::make_shared<const SplitLabels>(dealtByName(ratings, std::move(deck), plan.seed, progress));
    }
    constexpr qint64 mostRatingsHeld = 2'000'000;
    if (count_ == 1 || count_ * (size + ratings.userCount() + ratings.itemCount()) <= mostRatingsHeld) {
        std::vector<Split> all(count_);
        parallelFor(count_, [&](int index) { all[index] = at(index, progress.silent()); });
        made_ = std::make_shared<const std::vector<Split>>(std::move(all));
        testedIn_.reset();
    }
}

Splits::Splits(const Ratings& train, const Ratings& test) {
    if (test.empty()) {
        throw DataError("There are no ratings to test on.");
    }
    const auto users = joinedNames(train.users(), test.users());
    const auto items = joinedNames(train.items(), test.items());
    std::vector<Rating> held;
    std::vector<CellEdit> leaked;
    Ratings known = train.withNames(users.first, items.first);
    test.forEach([&](const Rating& rating) {
        held.push_back({users.second[rating.user], items.second[rating.item], rating.value, rating.time});
        if (known.at(held.back().cell())) {
            leaked.push_back({held.back().cell(), std::nullopt});
        }
    });
    if (std::ssize(leaked) == train.size()) {
        throw DataError("Every training rating is also a test rating, so nothing is left to train on.");
    }
    std::ranges::sort(held, {}, &Rating::cell);
    made_ = std::make_shared<const std::vector<Split>>(
        1, Split{leaked.empty() ? known : known.with(leaked), std::move(held)});
}

Split Splits::at(int index, const Progress& progress) const {
    if (made_) {
        return (*made_)[index];
    }
    std::vector<Rating> held;
    std::vector<CellEdit> removals;
    auto label = testedIn_->begin();
    ratings_.forEach(
        [&](const Rating& rating) {
            if (*label++ == index) {
                held.push_back(rating);
                removals.push_back({rating.cell(), std::nullopt});
            }
        },
        progress);
    return {ratings_.with(std::move(removals), progress), std::move(held)};
}

} // namespace lacuna
