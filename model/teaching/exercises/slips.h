#pragma once

#include "model/ratings/rating.h"
#include "model/settings/choice.h"

namespace lacuna {

/// A mistake that students often make.
enum class Slip {
    BlanksAsZero,
    WrongMean,
    ScaleLeftOut,
    ScaleUpsideDown,
    RootTooSoon,
    RootForgotten,
    RootTwice,
    NonRaterCounted,
    FarthestTaken,
    WeightsNotNormalised,
    WeightsLeftOut,
    FactorsAdded,
    MissingCounted,
    DivisorsSwapped,
    IdealTooLong,
    SharedCountedTwice,
    MeanForSum,
    NotSquared,
    SharedOnly,
    TargetLeftOut
};

/// In the order of Slip. Saved assignments hold the names, so they never change.
const std::vector<Choice>& slipChoices();

/// Names the slip and says what to do instead, without giving the answer.
QString adviceOn(Slip slip, Axis compared);

} // namespace lacuna
