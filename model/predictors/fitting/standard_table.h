#pragma once

#include "model/predictors/fitting/packed_rows.h"
#include "model/ratings/ratings.h"

namespace lacuna {

/// The users that have a rating, or the items, numbered in order of name. That number is their place.
struct InnerIds {
    /// Of the table's users.
    explicit InnerIds(const Ratings& ratings);

    int size() const { return int(indexAt.size()); }

    std::vector<int> indexAt;
    /// -1 for one with no rating.
    std::vector<int> placeOf;
    /// How many ratings the one at each place has.
    std::vector<int> counts;
};

/// How a table maps to its standard form: rating = centre + unit × standard value.
struct Standardisation {
    InnerIds users;
    InnerIds items;
    double centre = 0;
    /// 0 if every standard value is.
    double unit = 0;
};

/// A table as the fitted methods see it: by place, with a mean square of 1. It is the same, bit for bit,
/// whatever the order of the file, and nothing computed from it can overflow.
struct StandardTable {
    /// If `centred` the mean becomes 0. Otherwise 0 stays 0. Throws a DataError if there are no ratings.
    StandardTable(const Ratings& ratings, bool centred, const Progress& progress);

    /// A second copy of the ratings, for the solvers that need one.
    PackedRows byItem(const Progress& progress) const {
        return byUser.transposed(standard.items.counts, progress);
    }

    Standardisation standard;
    PackedRows byUser;
};

} // namespace lacuna
