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

/// The working of the scene's pair, or else of its selected cell.
Explanation workingOnShow(const Scene& scene, StudyCache& cache, const Progress& progress = {});

} // namespace lacuna
