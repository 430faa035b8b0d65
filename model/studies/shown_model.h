#pragma once

#include "model/scene/options.h"
#include "model/scene/pages.h"
#include "model/scene/scene.h"
#include "model/studies/study_cache.h"

#include <tuple>

namespace lacuna {

/// The model whose numbers the scene's page shows. The Working panel, lessons and exports all ask here.
std::shared_ptr<const Predictor> modelOnShow(const Scene& scene, StudyCache& cache,
                                             const Progress& progress = {});

/// All that modelOnShow depends on beside the ratings.
inline auto modelInputs(const Scene& scene) {
    const bool factorising = scene.page == PageId::Factorisation;
    return std::tuple(settingsOnShow(scene),
                      factorising ? std::optional(std::tuple(scene.typedFactors, factorisationHoldOut(scene),
                                                             option::factorisationEpoch.of(scene)))
                                  : std::nullopt);
}

/// What the Factorisation page shows: the typed factors if there are any, else the fit at the chosen epoch,
/// less any ratings held out.
std::shared_ptr<const FactorisationPredictor> factorisationOnShow(const Scene& scene, StudyCache& cache,
                                                                  const Progress& progress = {});

/// The same from a run as far as it has got.
std::shared_ptr<const FactorisationPredictor> factorisationOnShow(const Scene& scene, const TrainingRun& run);

/// One of the Recommend page's three lists, from 0.
ListEntry entryOnShow(const Scene& scene, int place);
ListSettings listOnShow(const Scene& scene, int place);
std::shared_ptr<const Ranker> rankerOnShow(const Scene& scene, int place, StudyCache& cache,
                                           const Progress& progress = {});

/// All that one of those lists depends on beside the ratings and the selected user.
inline auto rankerInputs(const Scene& scene, int place) {
    return std::tuple(entryOnShow(scene, place), effective(listOnShow(scene, place), scene.ratings),
                      option::recommendHeldOut.of(scene), option::testSeed.of(scene),
                      option::recommendLength.of(scene));
}

/// All that workingOnShow depends on beside the ratings.
inline auto workingInputs(const Scene& scene) {
    return std::tuple(modelInputs(scene), rankerInputs(scene, option::recommendExplained.of(scene) - 1),
                      scene.page, scene.pair, scene.selection, scene.precision);
}

/// The working of the scene's pair, or else of its selected cell.
Explanation workingOnShow(const Scene& scene, StudyCache& cache, const Progress& progress = {});

} // namespace lacuna
