#include "model/evaluation/list_scores.h"

#include "model/core/random.h"

#include <algorithm>

namespace lacuna {
namespace {

/// Adds one user's list to the totals. `relevant` is sorted.
void addList(ListScore& totals, std::span<const int> list, std::span<const int> relevant, int count) {
    double hits = 0;
    double gain = 0;
    double bestGain = 0;
    for (std::size_t place = 0; place < std::max(list.size(), std::min<std::size_t>(relevant.size(), count));
         ++place) {
        const double worth = 1 / std::log2(double(place) + 2);
        const bool hit = place < list.size() && std::ranges::binary_search(relevant, list[place]);
        hits += hit ? 1 : 0;
        gain += hit ? worth : 0;
        bestGain += place < relevant.size() ? worth : 0;
    }
    totals.precision += hits / count;
    totals.recall += hits / double(relevant.size());
    totals.ndcg += gain / bestGain;
}

} // namespace

ListScore scoreLists(const Splits& splits, const Protocol& protocol, ListOrder order,
                     const Settings& settings, int count, const Progress& progress) {
    constexpr int mostUsers = 1000;
    ListScore totals;
    for (int index = 0; index < splits.size(); ++index) {
        const auto [train, test] = splits.at(index, progress);
        const auto [low, high] = protocol.scale.value_or(train.range());
        totals.relevantFrom = low + 0.75 * (high - low);
        std::vector<std::vector<int>> relevant(train.userCount());
        for (const Rating& rating : test) {
            if (rating.value >= totals.relevantFrom) {
                relevant[rating.user].push_back(rating.item);
            }
        }
        std::vector<int> users = train.users().byName();
        std::erase_if(users, [&](int user) { return relevant[user].empty(); });
        Random(protocol.seed).shuffle(users);
        // Each list scores every item, so a wide table affords fewer lists.
        const int affordable = std::clamp(2'000'000 / train.itemCount() / splits.size(), 100, mostUsers);
        users.resize(std::min<std::size_t>(users.size(), protocol.sampled ? affordable : mostUsers));

        const Progress stage = progress.stage(index, splits.size());
        const auto lists =
            fitRanker(order, train, settings, stage.stage(0, 2))->topItems(users, count, stage.stage(1, 2));
        for (std::size_t place = 0; place < users.size(); ++place) {
            addList(totals, lists[place], relevant[users[place]], count);
        }
        totals.users += int(users.size());
    }
    for (double* sum : {&totals.precision, &totals.recall, &totals.ndcg}) {
        *sum /= std::max(1, totals.users);
    }
    return totals;
}

} // namespace lacuna
