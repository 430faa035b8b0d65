#pragma once

#include "model/ratings/ratings.h"

namespace lacuna {

/// Training ratings, and the ratings held out from them. Users and items keep their indices.
struct Split {
    Ratings train;
    /// By user, then by item.
    std::vector<Rating> test;
};

struct SplitPlan {
    enum class Kind { Holdout, Folds, ByTime, LeaveOneOut };

    Kind kind = Kind::Holdout;
    /// The share held out, for Holdout and ByTime.
    double share = 0.2;
    int folds = 5;
    int seed = 1;
    /// If set, no split tests more ratings than this; the rest stay in training.
    std::optional<int> mostTested;

    bool operator==(const SplitPlan&) const = default;
};

/// What can be shown without a wait: leave-one-out for a tiny table, a hold-out for most, and a small
/// hold-out for a huge one.
SplitPlan quickPlan(const Ratings& ratings);

/// "20% of the ratings held out".
QString describe(const SplitPlan& plan);

/// The splits of one experiment, made as they are asked for. They depend on names and the seed, never on
/// the order of a file's lines or on the ratings' values.
class Splits {
public:
    /// Throws a DataError if the table is too small for the plan, or lacks the times that it needs.
    Splits(const Ratings& ratings, const SplitPlan& plan, const Progress& progress = {});

    /// One split, tested on a second table. Its names that training lacks become empty users and items.
    Splits(const Ratings& train, const Ratings& test);

    int size() const { return count_; }
    Split at(int index, const Progress& progress) const;
    Split operator[](int index) const { return at(index, {}); }

private:
    Ratings ratings_;
    int count_ = 1;
    /// For each rating in the order of Ratings::forEach, the split that tests it, or -1.
    std::shared_ptr<const std::vector<std::int16_t>> testedIn_;
    /// A lone split, or a few small ones, are made once, so that caches know their training tables again.
    std::shared_ptr<const std::vector<Split>> made_;
};

} // namespace lacuna
