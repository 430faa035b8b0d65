#pragma once

#include "model/ratings/ratings.h"

namespace lacuna {

struct NameMatch {
    /// 0 for the whole name, 1 for its start, 2 for a part, 3 for its words in any order.
    int looseness = 0;
    /// Minus its count of ratings, so that the most rated come first.
    int rarity = 0;
    Axis axis = Axis::Users;
    int index = 0;

    auto operator<=>(const NameMatch&) const = default;
};

/// The few users or items whose names, or ids, best match what was typed.
std::vector<NameMatch> namesMatching(const Ratings& ratings, const QString& typed,
                                     const std::vector<Axis>& axes);

} // namespace lacuna
