#pragma once

#include "model/ratings/ratings.h"
#include "model/settings/settings.h"

namespace lacuna {

/// The settings, with a measure that suits the table. Interactions are compared as 0 and 1, so a measure that
/// reads only shared cells, or subtracts a mean, would find everyone alike.
inline Settings withSuitedMeasure(Settings settings, const Ratings& ratings) {
    if (ratings.holdsInteractions() && settings.similarity != Measure::Jaccard) {
        settings.similarity = Measure::CosineZero;
    }
    return settings;
}

} // namespace lacuna
