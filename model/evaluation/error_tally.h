#pragma once

#include "model/evaluation/evaluate.h"

#include <algorithm>
#include <cmath>

namespace lacuna {

/// The sums that a Score is made from.
struct ErrorTally {
    double absolute = 0;
    double squares = 0;
    double fourthPowers = 0;
    qint64 covered = 0;
    qint64 count = 0;

    void add(double truth, const Prediction& prediction) {
        const double error = prediction.value - truth;
        *this += {std::abs(error), error * error, error * error * error * error,
                  prediction.isFallback() ? 0 : 1, 1};
    }

    void operator+=(const ErrorTally& other) {
        absolute += other.absolute;
        squares += other.squares;
        fourthPowers += other.fourthPowers;
        covered += other.covered;
        count += other.count;
    }

    Score score() const {
        const double n = std::max(1.0, double(count));
        const double rmse = std::sqrt(squares / n);
        // The standard error of the mean square, carried through the root.
        const double variance = std::max(0.0, fourthPowers / n - squares / n * squares / n);
        const double error = rmse > 0 && count > 1 ? std::sqrt(variance / (n - 1)) / (2 * rmse) : 0;
        return {rmse, absolute / n, double(covered) / n, count, error};
    }
};

inline std::vector<Cell> cellsOf(std::span<const Rating> ratings) {
    std::vector<Cell> cells(ratings.size());
    std::ranges::transform(ratings, cells.begin(), &Rating::cell);
    return cells;
}

} // namespace lacuna
