#pragma once

#include "model/predictors/factorisation/fit_state.h"

namespace lacuna {

/// Rotates U and V alike, which leaves U V as it is, to lie as near as they can to the target's.
void alignFactors(FitState& state, const FitState& target, const Progress& progress);

} // namespace lacuna
