#pragma once

#include "model/predictors/predictor.h"
#include "model/scene/scene.h"
#include "model/studies/chart.h"

namespace lacuna {

/// The known and imputed values of the selected user, or item.
struct RatingProfile {
    /// Its series are the known ratings, the imputed values and the fallbacks.
    Chart chart;
    /// The cell behind each point of each series.
    std::vector<std::vector<Cell>> cells;
};

RatingProfile profileOf(const Predictor& predictor, const Scene& scene, const Progress& progress);

} // namespace lacuna
