#pragma once

#include "model/core/random.h"
#include "model/rankers/liking.h"

namespace lacuna {

/// Up to 64. Where there are few items, and each user likes fewer still, so many would only memorise the
/// table.
inline int rankFor(const LikedTable& table) {
    const int shorterSide = std::min(table.byUser.size(), table.likedItemCount);
    const int likesPerUser = int(table.byUser.values.size()) / std::max(1, table.byUser.size());
    return std::clamp(std::clamp(likesPerUser, shorterSide / 16, shorterSide / 2), 2, 64);
}

/// Small, and spread evenly round 0.
inline FloatRows startingFactors(int count, int rank, Random random) {
    FloatRows factors(count, rank);
    for (int row = 0; row < count; ++row) {
        std::generate_n(factors[row], rank, [&] { return float((random.uniform() - 0.5) / 25); });
    }
    return factors;
}

} // namespace lacuna
