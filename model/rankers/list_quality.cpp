#include "model/rankers/list_quality.h"

#include "model/core/random.h"

#include <algorithm>

namespace lacuna {

// nDCG = Σ 1 / log₂(1 + place) over the hits, as a share of the most that it could be.
ListQuality::ListQuality(const RankedList& list, std::span<const int> relevant, int length) {
    double hits = 0;
    double gain = 0;
    double bestGain = 0;
    for (std::size_t place = 0; place < std::max(list.size(), std::min<std::size_t>(relevant.size(), length));
         ++place) {
        const double worth = 1 / std::log2(double(place) + 2);
        const bool found = place < list.size() && std::ranges::binary_search(relevant, list[place].item);
        hits += found ? 1 : 0;
        gain += found ? worth : 0;
        bestGain += place < relevant.size() ? worth : 0;
    }
    ndcg = gain / bestGain;
    precision = hits / length;
    recall = hits / double(relevant.size());
    hit = hits > 0;
}

Ratings withAFifthHidden(const Ratings& ratings, std::span<const int> users, std::uint64_t seed,
                         const Progress& progress) {
    std::vector<CellEdit> removals;
    for (const int user : users) {
        const std::uint64_t lots = Random(seed, ratings.users().placeByName(user)).next();
        for (const int item : ratings.ofUser(user).columns()) {
            if (Random(lots, ratings.items().placeByName(item)).uniform() < 0.2) {
                removals.push_back({{user, item}, std::nullopt});
            }
        }
    }
    return std::ssize(removals) < ratings.size() ? ratings.with(std::move(removals), progress) : ratings;
}

} // namespace lacuna
