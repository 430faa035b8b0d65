#include "model/rankers/newcomer_discount.h"

#include "model/core/text.h"

#include <algorithm>
#include <numeric>

namespace lacuna {

NewcomerDiscount::NewcomerDiscount(const Ratings& ratings, const LikedTable& table)
    : likes_(table.items.size()) {
    std::vector<int> counts;
    std::ranges::transform(table.userAt, std::back_inserter(counts),
                           [&](int user) { return ratings.ofUser(user).count; });
    if (counts.empty()) {
        return;
    }
    const auto fiftieth = counts.begin() + std::ssize(counts) / 50;
    std::ranges::nth_element(counts, fiftieth);
    usualCount_ = *fiftieth;
    for (int place = 0; place < table.likedItemCount; ++place) {
        const PackedRow row = table.byItem[place];
        likes_[place] = std::accumulate(row.values, row.values + row.count, 0.0);
    }
    likesThatHalve_ = std::ranges::max(likes_) / 12;
}

double NewcomerDiscount::newness(int ratingCount) const {
    return std::clamp(2.5 - 2.5 * ratingCount / usualCount_, 0.0, 1.0);
}

float NewcomerDiscount::strengthOfPans(const SparseRow& user, const Liking& liking) const {
    double likes = 0;
    int pans = 0;
    for (const double rating : user.values()) {
        likes += liking.strength(rating);
        pans += liking.strength(rating) == 0 ? 1 : 0;
    }
    return pans == 0 ? 0 : float(-0.5 * newness(user.count) * std::min(1.0, likes / pans));
}

double NewcomerDiscount::work(Explanation& explanation, double sum, int ratingCount, int place,
                              Precision precision) const {
    using namespace math;
    Step step{"Discount what everybody likes"};
    step.say(
        QString(
            "This user has %1, where nearly all have %2 or more. With so little to go on, popular items "
            "would swamp the list, so the sum is divided by more the more liked the item is. The discount "
            "fades as the user rates more.")
            .arg(countText(ratingCount, "item"), countText(usualCount_)));
    const auto discounted = [](Formula total, Formula newness, Formula likes, Formula halving) {
        return fraction(std::move(total),
                        math::sum({number(1), product({std::move(newness),
                                                       fraction(std::move(likes), std::move(halving))})}));
    };
    step.state(symbol("score"), discounted(symbol("sum"), symbol("newness"), symbol("likes"),
                                           fraction(symbol("most likes"), number(12))));
    const double score =
        step.work(symbol("score"),
                  discounted(number(sum), number(precision.carried(newness(ratingCount))),
                             number(precision.carried(likes_[place])), number(likesThatHalve_)),
                  precision);
    explanation.steps.push_back(std::move(step));
    return score;
}

} // namespace lacuna
