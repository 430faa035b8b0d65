#include "model/studies/table/shortlist.h"

#include "model/core/text.h"
#include "model/predictors/recommend.h"
#include "model/scene/options.h"
#include "model/studies/table/cell_look.h"

namespace lacuna {

std::vector<RankedComparison> mostSimilar(const Similarities& similarities, int row, int count,
                                          const Progress& progress) {
    std::vector<RankedComparison> ranked = similarities.ranked(row, progress);
    std::erase_if(ranked, [](const RankedComparison& other) { return !(other.comparison.similarity > 0); });
    ranked.resize(std::min<std::size_t>(ranked.size(), count));
    return ranked;
}

Settings itemComparison(const Settings& settings) {
    return settings.method == Method::ItemBased ? comparing(settings)
                                                : Settings{.similarity = Measure::PearsonBaseline};
}

std::vector<ShortlistEntry> shortlistOf(const Scene& scene, ModelCache& models, const Progress& progress) {
    constexpr int length = 10;
    std::vector<ShortlistEntry> entries;
    if (scene.ratings.empty()) {
        return entries;
    }
    const auto [user, item] = *scene.selection;
    if (option::tablePlot.of(scene) == Axis::Items) {
        const Similarities similarities(scene.ratings, Axis::Items, itemComparison(scene.settings), progress);
        for (const auto& [other, comparison] : mostSimilar(similarities, item, length, progress)) {
            entries.push_back({other, typesetNumber(comparison.similarity, scene.precision.decimals + 1),
                               countText(comparison.overlap, "user") + " rated both"});
        }
        return entries;
    }
    const auto predictor = models.predictor(scene.ratings, scene.settings, progress);
    for (const Recommendation& best : recommend(*predictor, user, length, RankBy::Supported, progress)) {
        progress.check();
        const CellLook look{.guess = best.prediction, .decimals = scene.precision.decimals};
        entries.push_back({best.item, look.guessText(), reasonFor(*predictor, user, best)});
    }
    return entries;
}

} // namespace lacuna
