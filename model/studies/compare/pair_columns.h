#pragma once

#include "model/ratings/ratings.h"

#include <array>

namespace lacuna {

/// Some columns in which two rows are rated, or unrated, alike.
struct ColumnGroup {
    std::vector<int> columns;
    /// Whether each of the two has ratings there.
    std::array<bool, 2> rated{};
    /// False for a column that stands for itself.
    bool gathered = false;
};

/// Each column that has a rating, if there are few enough to show. Otherwise a few that the two rows share,
/// and then all the rest by who has rated them.
std::vector<ColumnGroup> groupColumns(const Ratings& oriented, int first, int second);

} // namespace lacuna
