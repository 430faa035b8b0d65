#pragma once

#include "model/predictors/predictor.h"

// The predictors that others are measured against.
namespace lacuna {

std::shared_ptr<const Predictor> fitOverallMean(const Ratings& ratings, const Settings& settings,
                                                const Progress& progress);
std::shared_ptr<const Predictor> fitUserMean(const Ratings& ratings, const Settings& settings,
                                             const Progress& progress);
std::shared_ptr<const Predictor> fitItemMean(const Ratings& ratings, const Settings& settings,
                                             const Progress& progress);

std::shared_ptr<const Predictor> fitBaseline(const Ratings& ratings, const Settings& settings,
                                             const Progress& progress);

} // namespace lacuna
