#include "model/methods/model_cache.h"

#include "model/methods/catalogue.h"
#include "model/predictors/neighbours/neighbour_predictor.h"

namespace lacuna {

std::shared_ptr<const Predictor> ModelCache::predictor(const Ratings& ratings, const Settings& settings,
                                                       const Progress& progress) {
    if (!settings.usesNeighbours()) {
        const Settings key = effective(settings);
        return models_.get({ratings, key}, [&] { return fit(ratings, key, progress); }, progress);
    }
    Settings key = comparing(settings);
    key.method = settings.method;
    // Room for all of MovieLens 100K, and on a large table for a screenful of rows or one user's shortlists.
    const std::size_t mostPairs = std::clamp<std::size_t>(
        std::size_t(150) * ratings.along(settings.axis()).userCount(), 3'000'000, 16'000'000);
    const auto makeIndex = [&] {
        return std::make_shared<NeighbourIndex>(ratings, key, mostPairs, progress);
    };
    return std::make_shared<NeighbourPredictor>(indices_.get({ratings, key}, makeIndex, progress), settings,
                                                progress);
}

} // namespace lacuna
