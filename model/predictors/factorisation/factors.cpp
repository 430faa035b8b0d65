#include "model/predictors/factorisation/factors.h"

#include <numeric>

namespace lacuna {

double Factors::estimate(Cell cell) const {
    const std::span<const double> user = users.row(cell.user);
    return offset(cell) + std::inner_product(user.begin(), user.end(), items.row(cell.item).begin(), 0.0);
}

} // namespace lacuna
