#pragma once

#include "model/predictors/factorisation/factorisation_predictor.h"

namespace lacuna {

/// As CSV with a row for each user, or each item. A fit with biases starts each row with the overall mean
/// and the row's bias, so that the two files are enough to work out the product.
void writeFactors(const QString& path, const FactorisationPredictor& predictor, Axis axis);

} // namespace lacuna
