#pragma once

#include "model/predictors/predictor.h"

namespace lacuna {

/// Weighted Slope One (Lemire and Maclachlan, 2005): each of the user's ratings, shifted by the mean gap
/// between that item and the target, weighted by how many users rated both.
std::shared_ptr<const Predictor> fitSlopeOne(const Ratings& ratings, const Settings& settings,
                                             const Progress& progress);

} // namespace lacuna
