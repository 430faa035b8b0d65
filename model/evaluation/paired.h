#pragma once

#include "model/evaluation/evaluate.h"

#include <array>

namespace lacuna {

/// A's, then B's.
template <typename Value>
using Both = std::array<Value, 2>;

/// How far a 95% interval reaches to each side.
constexpr double standardErrorsFor95 = 1.96;

/// Two methods scored on the same ratings. They tend to miss the same ones, so their difference is known far
/// better than either score.
struct PairedScore {
    Both<Score> sides;
    /// The standard error of the difference.
    double differenceError = 0;

    /// A's RMSE less B's.
    double difference() const { return sides[0].rmse - sides[1].rmse; }
    /// The side with the lower RMSE, however slightly.
    int ahead() const { return difference() > 0 ? 1 : 0; }
    /// The same, unless the 95% interval of the difference holds 0.
    std::optional<int> winner() const;
};

/// Both must be guesses at the same ratings, in the same order.
PairedScore pairedScore(std::span<const Guess> a, std::span<const Guess> b);

/// A neighbour method to try at each k, or the finished guesses of a method that has no k.
using PairedSide = std::variant<Settings, std::span<const Guess>>;

/// At each k from 1 to `mostK`, from one pass for each side.
std::vector<PairedScore> pairedScoresByK(const Splits& splits, const Both<PairedSide>& sides, int mostK,
                                         const Progress& progress = {});

} // namespace lacuna
