#pragma once

#include "model/rankers/liking.h"
#include "model/working/explanation.h"

namespace lacuna {

/// With only a few likes to go on, the items that everybody likes swamp those that suit this user. So for one
/// who has rated far less than the table's users do, each score is divided by more the more liked its item
/// is.
class NewcomerDiscount {
public:
    NewcomerDiscount(const Ratings& ratings, const LikedTable& table);

    /// 1 up to 60% of the ratings that nearly all users have, falling evenly to 0 at as many.
    double newness(int ratingCount) const;

    /// A newcomer's pans count against what goes with them, but never for more than half of their likes.
    float strengthOfPans(const SparseRow& user, const Liking& liking) const;

    double divisor(double newness, int place) const {
        return 1 + steepness * newness * likes_[place] / mostLikes_;
    }

    /// Adds the step that discounts `sum`, and returns the score.
    double work(Explanation& explanation, double sum, int ratingCount, int place, Precision precision) const;

private:
    static constexpr double steepness = 12;

    int usualCount_ = 1;
    /// By place.
    std::vector<double> likes_;
    double mostLikes_ = 1;
};

} // namespace lacuna
