#pragma once

#include "model/predictors/fitting/float_rows.h"

#include <span>

namespace lacuna {

/// One row's equations in iALS, where y runs over the rows of `others` that it likes with strength x:
///     (gram + (weight − 1) Σ x y yᵀ) factors = weight Σ x y.
struct ImplicitSystem {
    const FloatRows& others;
    /// othersᵀ others + λI.
    const FloatRows& gram;
    float weight = 1;
};

/// Moves `factors` towards the solution by conjugate gradients. `space` is three rows as wide.
void improveFactors(const ImplicitSystem& system, PackedRow liked, int steps, float* factors,
                    FloatRows& space);

/// A user likes one item, and has not seen another. All three are rows of factors.
struct Preference {
    int user = 0;
    int liked = 0;
    int unseen = 0;
};

/// A gradient step up ln σ(u · (liked − unseen)) − penalty × |factors|² / 2 for each preference, in order.
void learnPreferences(FloatRows& users, FloatRows& items, std::span<const Preference> preferences, float rate,
                      float penalty);

} // namespace lacuna
