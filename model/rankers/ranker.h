#pragma once

#include "model/predictors/recommend.h"

namespace lacuna {

/// Each is defined in methods/rankers.cpp.
enum class RankerKind { Auto, Prediction, Popular, Neighbours, Ease, Ials, Bpr };

/// How to order a user's list.
struct ListSettings {
    RankerKind ranker = RankerKind::Auto;
    /// The method whose predictions are ranked, or else the ranker's own k, rank, epochs and so on.
    Settings settings;
    RankBy order = RankBy::Supported;

    bool operator==(const ListSettings&) const = default;
};

struct ListShape {
    int length = 10;
    bool includeRated = false;
};

struct RankedItem {
    int item = 0;
    double score = 0;

    bool operator==(const RankedItem&) const = default;
};

/// Best first.
using RankedList = std::vector<RankedItem>;

/// Orders the items of one table for each user. It need not predict ratings. Immutable, so any thread may use
/// it.
class Ranker {
public:
    virtual ~Ranker() = default;

    const Ratings& ratings() const { return ratings_; }

    /// For each of these users, the best of the items that they have not rated.
    virtual std::vector<RankedList> lists(std::span<const int> users, ListShape shape = {},
                                          const Progress& progress = {}) const = 0;

    RankedList list(int user, ListShape shape = {}, const Progress& progress = {}) const {
        return lists({&user, 1}, shape, progress).front();
    }

    /// A line on each entry: "Because you liked Alien and Blade Runner".
    virtual QStringList reasons(int user, const RankedList& list, const Progress& progress = {}) const = 0;

    /// The working of the cell's score.
    virtual Explanation explain(Cell cell, Precision precision = {}, const Progress& progress = {}) const = 0;

    /// What it goes by, in a sentence.
    virtual QString description() const = 0;

    /// The decimals that tell its scores apart, where ratings are shown with `usual`.
    virtual int decimals(int usual) const { return usual + 1; }

    /// The same fit, for a table with the same items in which a few ratings have changed. Null if this ranker
    /// must be fitted again.
    virtual std::shared_ptr<const Ranker> following(const Ratings& /*edited*/) const { return nullptr; }

protected:
    /// Throws a DataError if the table is empty.
    explicit Ranker(const Ratings& ratings);

    /// A working with its title, and no steps yet.
    Explanation blankWorking(Cell cell) const;

    /// How many users' rows of scores may be held at once.
    int usersAtOnce() const;

private:
    Ratings ratings_;
};

/// Does the offline work of the ranker that the settings name. It is defined beside the list of rankers, in
/// methods/.
std::shared_ptr<const Ranker> fitRanker(const Ratings& ratings, const ListSettings& list = {},
                                        const Progress& progress = {});

} // namespace lacuna
