#pragma once

#include "model/working/explanation.h"

namespace lacuna {

/// A user's row of U, and an item's column of V.
struct FactorPair {
    std::vector<double> user;
    std::vector<double> item;
};

/// Adds the steps that look up the cell's factors and multiply them. Returns the product, which they call
/// `name`.
double workFactorProduct(Explanation& explanation, const Ratings& ratings, Cell cell,
                         const FactorPair& factors, const QString& name, Precision precision);

} // namespace lacuna
