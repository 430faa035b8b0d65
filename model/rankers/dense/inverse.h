#pragma once

#include "model/core/progress.h"
#include "model/predictors/fitting/float_rows.h"

namespace lacuna {

/// Replaces a symmetric, positive definite matrix by its inverse. Only its lower triangle is read.
void invert(FloatRows& matrix, const Progress& progress);

FloatRows transposed(const FloatRows& rows);

} // namespace lacuna
