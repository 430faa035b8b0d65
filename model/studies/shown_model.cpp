#include "model/studies/shown_model.h"

#include "model/methods/catalogue.h"
#include "model/similarity/pair_working.h"

namespace lacuna {
namespace {

std::shared_ptr<const FactorisationPredictor> typedModel(const Scene& scene, const Ratings& train) {
    Settings settings = settingsOnShow(scene, PageId::Factorisation);
    settings.rank = scene.typedFactors->factors.rank();
    settings.biases = scene.typedFactors->biases;
    return std::make_shared<FactorisationPredictor>(train, settings, scene.typedFactors->factors);
}

} // namespace

std::shared_ptr<const Predictor> modelOnShow(const Scene& scene, StudyCache& cache,
                                             const Progress& progress) {
    return scene.page == PageId::Factorisation
               ? factorisationOnShow(scene, cache, progress)
               : cache.models().predictor(scene.ratings, settingsOnShow(scene), progress);
}

std::shared_ptr<const FactorisationPredictor> factorisationOnShow(const Scene& scene, StudyCache& cache,
                                                                  const Progress& progress) {
    const auto recorder = cache.training(scene);
    return scene.typedFactors ? typedModel(scene, recorder->split(progress)->train)
                              : factorisationOnShow(scene, *recorder->run(progress));
}

std::shared_ptr<const FactorisationPredictor> factorisationOnShow(const Scene& scene,
                                                                  const TrainingRun& run) {
    return scene.typedFactors
               ? typedModel(scene, run.split->train)
               : run.models.at(run.keptEpoch(option::factorisationEpoch.of(scene).value_or(run.epochs)));
}

Explanation workingOnShow(const Scene& scene, StudyCache& cache, const Progress& progress) {
    // A page about one fitted model has nothing to say of a pair.
    if (scene.pair && scene.page != PageId::Clusters && scene.page != PageId::Factorisation) {
        const Similarities similarities(scene.ratings, scene.pair->between, scene.settings, progress);
        return explainPair(similarities, scene.pair->first, scene.pair->second, scene.precision);
    }
    const std::shared_ptr<const Predictor> predictor = modelOnShow(scene, cache, progress);
    Explanation explanation = predictor->explain(*scene.selection, scene.precision, progress);
    // Some pages explain a method other than the one in the settings.
    if (explanation.remark.isEmpty()) {
        explanation.remark = shortName(predictor->settings());
    }
    return explanation;
}

} // namespace lacuna
