#include "model/rankers/ranker.h"

#include "model/core/parallel.h"
#include "model/predictors/recommend.h"

#include <algorithm>

namespace lacuna {
namespace {

class PredictionRanker : public Ranker {
public:
    explicit PredictionRanker(std::shared_ptr<const Predictor> predictor)
        : predictor_(std::move(predictor)) {}

    std::vector<std::vector<int>> topItems(std::span<const int> users, int count,
                                           const Progress& progress) const override {
        constexpr std::size_t mostCellsAtOnce = 2'000'000;
        const std::size_t width = predictor_->ratings().itemCount();
        const std::size_t height = std::max<std::size_t>(1, mostCellsAtOnce / width);
        const int blocks = int((users.size() + height - 1) / height);
        std::vector<std::vector<int>> lists(users.size());
        for (int block = 0; block < blocks; ++block) {
            const std::size_t first = block * height;
            const auto some = users.subspan(first, std::min(height, users.size() - first));
            const std::vector<Prediction> filled = predictor_->fill(some, progress.stage(block, blocks));
            parallelFor(int(some.size()), [&](int place) {
                const auto best = bestOfRow(predictor_->ratings(), some[place],
                                            std::span(filled).subspan(place * width, width), count);
                std::ranges::transform(best, std::back_inserter(lists[first + place]), &Recommendation::item);
            });
        }
        return lists;
    }

private:
    std::shared_ptr<const Predictor> predictor_;
};

class PopularityRanker : public Ranker {
public:
    explicit PopularityRanker(const Ratings& ratings) : ratings_(ratings), order_(ratings.items().byName()) {
        std::ranges::stable_sort(order_, std::greater(),
                                 [&](int item) { return ratings.ofItem(item).count; });
    }

    std::vector<std::vector<int>> topItems(std::span<const int> users, int count,
                                           const Progress& /*progress*/) const override {
        std::vector<std::vector<int>> lists;
        for (const int user : users) {
            std::vector<int>& list = lists.emplace_back();
            for (auto item = order_.begin(); item != order_.end() && std::ssize(list) < count; ++item) {
                if (!ratings_.at({user, *item})) {
                    list.push_back(*item);
                }
            }
        }
        return lists;
    }

private:
    Ratings ratings_;
    std::vector<int> order_;
};

} // namespace

std::shared_ptr<const Ranker> rankByPrediction(std::shared_ptr<const Predictor> predictor) {
    return std::make_shared<PredictionRanker>(std::move(predictor));
}

std::shared_ptr<const Ranker> rankByPopularity(const Ratings& ratings) {
    return std::make_shared<PopularityRanker>(ratings);
}

} // namespace lacuna
