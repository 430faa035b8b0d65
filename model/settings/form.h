#pragma once

namespace lacuna {

/// How the sums over two rows' shared columns become one number.
enum class Form {
    FilledDistance,
    ScaledDistance,
    SharedDistance,
    AbsoluteDistance,
    MeanSquaredDifference,
    SharedCosine,
    Correlation,
    WholeCosine,
    Jaccard
};

} // namespace lacuna
