#pragma once

#include "model/ratings/ratings.h"

namespace lacuna {

/// All the users who have a rating, or a seeded choice of `most` of them, in the table's order. The choice
/// follows their names, never the order of a file's lines.
std::vector<int> sampleOfUsers(const Ratings& ratings, int most);

/// The items with most ratings, up to `most` of them, in the table's order.
std::vector<int> mostRatedItems(const Ratings& ratings, int most);

/// A larger table is tested on a sample of about half this size, so that results come in seconds.
constexpr qint64 mostRatingsTested = 1'200'000;

struct TableSample {
    Ratings ratings;
    /// For each of its users and items, the index in the whole table. Empty if it is the whole table.
    std::vector<int> users;
    std::vector<int> items;
};

/// The whole table, or of a large one some of the users and the most rated items.
TableSample sampleForTesting(const Ratings& ratings, const Progress& progress);

/// The missing cells, if there are no more than `most`. Otherwise nearly that many, in a seeded block of
/// users and items.
std::vector<Cell> sampleOfMissingCells(const Ratings& ratings, int most);

/// How many cells are missing, among users and items that have a rating.
qint64 missingCellCount(const Ratings& ratings);

} // namespace lacuna
