#pragma once

#include "model/evaluation/protocol.h"
#include "model/methods/methods.h"

namespace lacuna {

/// Means over the users who have a relevant held-out rating.
struct ListScore {
    double precision = 0;
    double recall = 0;
    double ndcg = 0;
    int users = 0;
    /// A held-out rating is relevant from this value up.
    double relevantFrom = 0;
};

/// Scores each user's top `count`, ranked among all the items that they have not rated in training. Of many
/// users, a seeded sample is scored.
ListScore scoreLists(const Splits& splits, const Protocol& protocol, ListOrder order,
                     const Settings& settings, int count, const Progress& progress = {});

} // namespace lacuna
