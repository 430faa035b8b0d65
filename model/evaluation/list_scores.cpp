#include "model/evaluation/list_scores.h"

#include "model/core/random.h"
#include "model/evaluation/paired.h"
#include "model/rankers/liking.h"
#include "model/rankers/rankers.h"

#include <algorithm>
#include <numeric>

namespace lacuna {
namespace {

/// Those whose lists are scored: the same for every ranker.
std::vector<int> scoredUsers(const Ratings& train, const std::vector<std::vector<int>>& relevant,
                             const Protocol& protocol, int splitCount) {
    constexpr int mostUsers = 1000;
    std::vector<int> users = train.users().byName();
    std::erase_if(users, [&](int user) { return relevant[user].empty(); });
    Random(protocol.seed).shuffle(users);
    // Each list scores every item, so a wide table affords fewer lists.
    const int affordable = std::clamp(6'000'000 / train.itemCount() / splitCount, 100, mostUsers);
    users.resize(std::min<std::size_t>(users.size(), protocol.sampled ? affordable : mostUsers));
    return users;
}

/// `counts` go from the most popular item to the least.
std::vector<QPointF> concentrationOf(std::vector<double> counts) {
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    std::vector<QPointF> points;
    const int size = int(counts.size());
    for (int top = 1; counts.back() > 0 && (points.empty() || points.back().x() < size); top += 1 + top / 8) {
        points.emplace_back(std::min(top, size), counts[std::min(top, size) - 1] / counts.back());
    }
    return points;
}

} // namespace

bool clearlyBeats(const ListScore& a, const ListScore& b) {
    RunningMean lead;
    for (std::size_t user = 0; user < a.ndcgs.size(); ++user) {
        lead.add(a.ndcgs[user] - b.ndcgs[user]);
    }
    return lead.count() > 1 && lead.mean() > standardErrorsFor95 * lead.standardError();
}

ListScore scoreLists(const Splits& splits, const Protocol& protocol, const ListSettings& list, int length,
                     const Progress& progress) {
    ListScore score;
    std::vector<char> everListed;
    // By the item's place in order of popularity.
    std::vector<double> listed;
    std::vector<double> wanted;
    for (int index = 0; index < splits.size(); ++index) {
        const auto [train, test] = splits.at(index, progress);
        score.relevantFrom = Liking(train, protocol.scale).likedFrom();
        std::vector<std::vector<int>> relevant(train.userCount());
        for (const Rating& rating : test) {
            if (rating.value >= score.relevantFrom) {
                relevant[rating.user].push_back(rating.item);
            }
        }
        const std::vector<int> users = scoredUsers(train, relevant, protocol, splits.size());
        const Progress stage = progress.stage(index, splits.size());
        const auto lists =
            fitRanker(train, list, stage.stage(0, 2))->lists(users, {length}, stage.stage(1, 2));

        // Popularity is over the whole table, or holding an item out would make it look rarer.
        std::vector<CellEdit> heldOut;
        std::ranges::transform(test, std::back_inserter(heldOut),
                               [](const Rating& rating) { return CellEdit{rating.cell(), rating.value}; });
        const Ratings whole = train.with(std::move(heldOut), progress.silent());
        std::vector<int> placeOf(train.itemCount());
        for (int place = 0; const int item : byPopularity(whole)) {
            placeOf[item] = place++;
        }
        everListed.resize(placeOf.size());
        listed.resize(placeOf.size());
        wanted.resize(placeOf.size());
        for (std::size_t place = 0; place < users.size(); ++place) {
            const ListQuality quality(lists[place], relevant[users[place]], length);
            score.ndcg.add(quality.ndcg);
            score.ndcgs.push_back(quality.ndcg);
            score.precision.add(quality.precision);
            score.recall.add(quality.recall);
            score.hitRate.add(quality.hit ? 1 : 0);
            for (const RankedItem& entry : lists[place]) {
                score.popularity.add(double(whole.ofItem(entry.item).count) / whole.activeUserCount());
                everListed[entry.item] = 1;
                ++listed[placeOf[entry.item]];
            }
            for (const int item : relevant[users[place]]) {
                ++wanted[placeOf[item]];
            }
        }
    }
    score.coverage = double(std::ranges::count(everListed, 1)) / double(everListed.size());
    score.concentration = concentrationOf(listed);
    score.concentrationOfRelevant = concentrationOf(wanted);
    return score;
}

} // namespace lacuna
