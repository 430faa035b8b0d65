#include "model/rankers/liking.h"

#include "model/core/parallel.h"
#include "model/core/text.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace lacuna {
namespace {

double shareOfTheWayUp(Scale scale, double share) {
    return scale.low + share * (scale.high - scale.low);
}

/// How many items each user of the table likes at all.
std::vector<int> countLikes(const Ratings& ratings, const Liking& liking, const Progress& progress) {
    std::vector<int> counts(ratings.userCount());
    parallelRuns(ratings.userCount(), 256, [&](int begin, int end) {
        progress.check();
        for (int user = begin; user < end; ++user) {
            counts[user] = int(std::ranges::count_if(
                ratings.ofUser(user).values(), [&](double rating) { return liking.strength(rating) > 0; }));
        }
    });
    return counts;
}

} // namespace

Liking::Liking(const Ratings& ratings, std::optional<Scale> scale, Kind kind)
    : scale_(scale.value_or(ratings.range())),
      graded_(kind == Kind::Graded && !ratings.holdsInteractions() && scale_.high > scale_.low),
      likedFrom_(ratings.holdsInteractions() ? -std::numeric_limits<double>::infinity()
                                             : shareOfTheWayUp(scale_, 0.75)) {}

float Liking::strength(double rating) const {
    const double nothing = shareOfTheWayUp(scale_, 0.25);
    return graded_ ? float(std::clamp((rating - nothing) / (scale_.high - nothing), 0.0, 1.0))
                   : float(isLiked(rating));
}

QString Liking::rule() const {
    if (graded_) {
        return QString("Liking rises evenly from 0 at a rating of %1 to 1 at %2.")
            .arg(shortText(shareOfTheWayUp(scale_, 0.25), 4), shortText(scale_.high, 4));
    }
    return std::isinf(likedFrom_)
               ? QString()
               : QString("A rating of %1 or more is a like.").arg(shortText(likedFrom_, 4));
}

Likes ItemPlaces::likesOf(const SparseRow& user, const Liking& liking, float ofPans) const {
    std::vector<std::pair<int, float>> liked;
    for (int at = 0; at < user.count; ++at) {
        if (const float strength = liking.strength(user.valueData[at]); strength > 0 || ofPans != 0) {
            liked.emplace_back(placeOf[user.columnData[at]], strength > 0 ? strength : ofPans);
        }
    }
    std::ranges::sort(liked);
    Likes likes;
    for (const auto& [place, strength] : liked) {
        likes.places.push_back(place);
        likes.strengths.push_back(strength);
    }
    return likes;
}

LikedTable::LikedTable(const Ratings& ratings, const Liking& liking, const Progress& progress)
    : items{ratings.items().byName(), std::vector<int>(ratings.itemCount())} {
    const std::vector<int> ofItems = countLikes(ratings.transposed(), liking, progress);
    std::ranges::stable_sort(items.itemAt, std::greater(), [&](int item) { return ofItems[item]; });
    std::vector<int> itemCounts;
    for (const int item : items.itemAt) {
        items.placeOf[item] = int(itemCounts.size());
        itemCounts.push_back(ofItems[item]);
        likedItemCount += ofItems[item] > 0 ? 1 : 0;
    }

    const std::vector<int> ofUsers = countLikes(ratings, liking, progress);
    std::vector<int> userPlaces(ratings.userCount());
    std::vector<int> userCounts;
    for (const int user : ratings.users().byName()) {
        if (ofUsers[user] > 0) {
            userPlaces[user] = int(userAt.size());
            userAt.push_back(user);
            userCounts.push_back(ofUsers[user]);
        }
    }

    RowPacker packer(byUser, userCounts, progress);
    for (int place = 0; place < likedItemCount; ++place) {
        progress.check();
        const SparseRow& raters = ratings.ofItem(items.itemAt[place]);
        for (int at = 0; at < raters.count; ++at) {
            if (const float strength = liking.strength(raters.valueData[at]); strength > 0) {
                packer.put(userPlaces[raters.columnData[at]], place, strength);
            }
        }
    }
    byItem = byUser.transposed(itemCounts, progress);
    total = std::accumulate(byUser.values.begin(), byUser.values.end(), 0.0);
}

} // namespace lacuna
