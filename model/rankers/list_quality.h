#pragma once

#include "model/rankers/ranker.h"

#include <cmath>

namespace lacuna {

/// How well one list finds a user's relevant items.
struct ListQuality {
    /// `relevant` is sorted, and not empty. The list may be shorter than the `length` asked for.
    ListQuality(const RankedList& list, std::span<const int> relevant, int length);

    double ndcg = 0;
    double precision = 0;
    double recall = 0;
    bool hit = false;
};

/// A mean over users, and how far chance may have moved it.
class RunningMean {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }

    int count() const { return count_; }
    double mean() const { return count_ > 0 ? sum_ / count_ : 0; }
    double standardError() const {
        return count_ > 1 ? std::sqrt(std::max(0.0, squares_ - sum_ * mean()) / (count_ - 1) / count_) : 0;
    }

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// The table without a random fifth of these users' ratings. The lots are drawn by name.
Ratings withAFifthHidden(const Ratings& ratings, std::span<const int> users, std::uint64_t seed,
                         const Progress& progress);

} // namespace lacuna
