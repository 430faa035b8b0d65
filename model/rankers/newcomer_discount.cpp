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
    mostLikes_ = std::ranges::max(likes_);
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
        QString("This user has %1, where nearly all have %2 or more, which gives a newness of %3. It falls "
                "to 0 as "
                "they rate more. With so little to go on, popular items would swamp the list, so they are "
                "discounted.")
            .arg(countText(ratingCount, "item"), countText(usualCount_), shortText(newness(ratingCount))));
    step.say("An item's likes are everyone's liking of it, added up. Take them as a share of the most liked "
             "item's.");
    const double share = step.work(
        symbol("share"),
        fraction(number(precision.carried(likes_[place])), number(precision.carried(mostLikes_))), precision);
    const auto discounted = [](const Formula& total, const Formula& newness, const Formula& itemsShare) {
        return fraction(total, math::sum({number(1), product({number(steepness), newness, itemsShare})}));
    };
    step.state(symbol("score"), discounted(symbol("sum"), symbol("newness"), symbol("share")));
    const double score = step.work(
        symbol("score"),
        discounted(number(sum), number(precision.carried(newness(ratingCount))), number(share)), precision);
    explanation.steps.push_back(std::move(step));
    return score;
}

} // namespace lacuna
