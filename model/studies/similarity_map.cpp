#include "model/studies/similarity_map.h"

#include "model/settings/measures.h"
#include "model/similarity/interaction_measures.h"
#include "model/similarity/seriation.h"

#include <algorithm>

namespace lacuna {
namespace {

/// Whether the first few share only a handful of ratings, although others share plenty.
bool leadersShareLittle(std::span<const RankedComparison> ranked) {
    const auto overlap = [](const RankedComparison& one) { return one.comparison.overlap; };
    const auto leaders = ranked.first(std::min<std::size_t>(5, ranked.size()));
    const int most = ranked.empty() ? 0 : overlap(std::ranges::max(ranked, {}, overlap));
    return most >= 20 &&
           std::ranges::count_if(
               leaders, [&](int shared) { return shared * 5 < std::min(most, 50); }, overlap) >= 3;
}

} // namespace

SimilarityQuestion::SimilarityQuestion(const Scene& scene)
    : between(option::similarityBetween.of(scene).value_or(scene.settings.axis())),
      measure(comparing(withSuitedMeasure(scene.settings, scene.ratings))),
      quantity(option::similarityQuantity.of(scene)), order(option::similarityOrder.of(scene)) {
    if (quantity == Quantity::Distance && !definitionOf(measure.similarity).isDistance) {
        quantity = Quantity::Similarity;
    }
}

QString SimilarityQuestion::title() const {
    return QString(between == Axis::Users ? "Users, by %1" : "Items, by %1")
        .arg(quantity == Quantity::Overlap ? "overlap" : labelOf(measure.similarity));
}

std::shared_ptr<const PairMatrices> SimilarityQuestion::answer(const Ratings& ratings,
                                                               const Progress& progress) const {
    const auto similarities =
        std::make_shared<const Similarities>(ratings, between, measure, progress.silent());
    std::vector<int> rows(similarities->everyone().begin(), similarities->everyone().end());
    if (order == PairOrder::Similar) {
        rows = similarTogether(*similarities, std::move(rows), progress.part(0, 0.7));
    }
    const auto blocks = [similarities, asked = quantity](std::span<const int> down,
                                                         std::span<const int> across, const Progress& stage) {
        std::vector<std::vector<double>> values;
        values.push_back(similarities->block(down, across, asked, stage));
        return values;
    };
    const char* const shared = ratings.holdsInteractions() ? "Interactions in common" : "Ratings in common";
    const QStringList label{std::array{"Similarity", "Distance D", shared}[int(quantity)]};
    return std::make_shared<const PairMatrices>(ratings, between, std::move(rows), label, blocks,
                                                progress.part(0.7, 1));
}

std::optional<int> subjectOf(const Scene& scene) {
    const Axis between = SimilarityQuestion(scene).between;
    if (scene.pair && scene.pair->between == between) {
        return scene.pair->first;
    }
    if (!scene.selection) {
        return std::nullopt;
    }
    return between == Axis::Users ? scene.selection->user : scene.selection->item;
}

NearestFew nearestFew(const Similarities& similarities, int subject, const Progress& progress) {
    constexpr std::ptrdiff_t mostListed = 40;
    std::vector<RankedComparison> ranked = similarities.ranked(subject, progress);
    std::erase_if(ranked, [](const RankedComparison& one) { return !one.comparison.defined(); });
    return {{ranked.begin(), ranked.begin() + std::min(mostListed, std::ssize(ranked))},
            !similarities.oriented().holdsInteractions() && leadersShareLittle(ranked)};
}

} // namespace lacuna
