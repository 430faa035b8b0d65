#pragma once

#include "model/predictors/predictor.h"

namespace lacuna {

/// Orders the items of one table for each user. It need not predict ratings. Immutable, so any thread may use
/// it.
class Ranker {
public:
    virtual ~Ranker() = default;

    /// For each of these users, the best `count` of the items that they have not rated, best first.
    virtual std::vector<std::vector<int>> topItems(std::span<const int> users, int count,
                                                   const Progress& progress) const = 0;
};

/// The lists that `recommend` gives.
std::shared_ptr<const Ranker> rankByPrediction(std::shared_ptr<const Predictor> predictor);

/// The items with most ratings come first.
std::shared_ptr<const Ranker> rankByPopularity(const Ratings& ratings);

} // namespace lacuna
