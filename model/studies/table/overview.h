#pragma once

#include "model/core/progress.h"
#include "model/ratings/ratings.h"
#include "model/studies/heat_grid.h"
#include "model/studies/table/table_order.h"

namespace lacuna {

/// Each value is the mean of the ratings in its bin, which is one cell if `part` is small enough. Of
/// interactions it is how many cells of the bin have any.
HeatGrid binnedRatings(const Ratings& ratings, const TableOrder& order, QRect part, const Progress& progress);

} // namespace lacuna
