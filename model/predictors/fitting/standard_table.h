#pragma once

#include "model/core/progress.h"
#include "model/predictors/fitting/float_rows.h"
#include "model/ratings/ratings.h"

#include <functional>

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

/// Sparse rows, end to end.
struct PackedRows {
    int size() const { return int(starts.size()) - 1; }
    PackedRow operator[](int row) const {
        return {columns.data() + starts[row], values.data() + starts[row],
                int(starts[row + 1] - starts[row])};
    }

    /// Shares the rows among threads, in runs of about `grain` ratings that do not depend on their number.
    void inRuns(int grain, const Progress& progress,
                const std::function<void(int begin, int end)>& body) const;

    /// Where each of `parts` runs with about as many ratings begins, and where the last ends.
    std::vector<int> cuts(int parts) const;

    std::vector<std::size_t> starts{0};
    std::vector<int> columns;
    std::vector<float> values;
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
    PackedRows byItem(const Progress& progress) const;

    Standardisation standard;
    PackedRows byUser;
};

} // namespace lacuna
