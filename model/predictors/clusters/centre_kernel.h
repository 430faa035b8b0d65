#pragma once

#include "model/predictors/fitting/float_rows.h"

namespace lacuna {

/// For each centre c, the sum over a user's ratings r of (r − c)², less (mean − c)² if `lessMean`.
/// `centres` has a row for each item, and `sums` is a row of the same width.
void sumGaps(const FloatRows& centres, PackedRow ratings, float mean, bool lessMean, float* sums);

} // namespace lacuna
