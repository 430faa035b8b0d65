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

ListEntry entryOnShow(const Scene& scene, int place) {
    // Predictions come second, unless there are none or they are our pick anyway.
    const bool predictionsDiffer = !scene.ratings.holdsInteractions() &&
                                   effective(ListSettings(), scene.ratings).ranker == RankerKind::Auto;
    const std::array usual{ListEntry::Auto,
                           predictionsDiffer ? ListEntry::Prediction : ListEntry::SimilarUsers,
                           ListEntry::Popular};
    const ListEntry entry = option::recommendLists.at(place).of(scene).value_or(usual.at(place));
    return entry == ListEntry::Prediction && scene.ratings.holdsInteractions() ? usual.at(place) : entry;
}

ListSettings listOnShow(const Scene& scene, int place) {
    return settingsOf(entryOnShow(scene, place), scene.settings);
}

std::shared_ptr<const Ranker> rankerOnShow(const Scene& scene, int place, StudyCache& cache,
                                           const Progress& progress) {
    return option::recommendHeldOut.of(scene)
               ? cache.heldOutRanker(scene, listOnShow(scene, place), progress)
               : cache.models().ranker(scene.ratings, listOnShow(scene, place), progress);
}

Explanation workingOnShow(const Scene& scene, StudyCache& cache, const Progress& progress) {
    if (scene.page == PageId::Recommend) {
        const auto ranker = rankerOnShow(scene, option::recommendExplained.of(scene) - 1, cache, progress);
        Cell cell = *scene.selection;
        const RankedList list =
            ranker->list(cell.user, {option::recommendLength.of(scene)}, progress.silent());
        // The working beside the lists is of something in them.
        if (!list.empty() && std::ranges::count(list, cell.item, &RankedItem::item) == 0) {
            cell.item = list.front().item;
        }
        Explanation explanation = ranker->explain(cell, scene.precision, progress);
        explanation.remark = explanation.remark.isEmpty() ? shortName(scene.settings) : explanation.remark;
        return explanation;
    }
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
