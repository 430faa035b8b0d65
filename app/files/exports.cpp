#include "app/files/exports.h"

#include "model/io/write.h"
#include "model/io/write_factors.h"
#include "model/studies/shown_model.h"
#include "model/teaching/web/explorer_web_page.h"

namespace lacuna {
namespace {

auto ratingsWriter(Layout layout) {
    return [layout](const QString& path, const Scene& scene, StudyCache&, const Progress& progress) {
        writeRatings(path, scene.ratings, layout, progress);
    };
}

auto filledWriter(FilledStyle style) {
    return [style](const QString& path, const Scene& scene, StudyCache& cache, const Progress& progress) {
        writeFilled(path, *cache.models().predictor(scene.ratings, scene.settings, progress.part(0, 0.3)),
                    style, progress.part(0.3, 1));
    };
}

auto similaritiesWriter(Axis between) {
    return [between](const QString& path, const Scene& scene, StudyCache&, const Progress& progress) {
        writeSimilarities(path, Similarities(scene.ratings, between, scene.settings, progress.silent()),
                          Quantity::Similarity, progress);
    };
}

/// From the Factorisation page, the factors on show; from any other, those fitted to all the ratings.
auto factorsWriter(Axis axis) {
    return [axis](const QString& path, const Scene& scene, StudyCache& cache, const Progress& progress) {
        const Settings settings = settingsOnShow(scene, PageId::Factorisation);
        const auto model = scene.page == PageId::Factorisation
                               ? modelOnShow(scene, cache, progress)
                               : cache.models().predictor(scene.ratings, settings, progress);
        writeFactors(path, static_cast<const FactorisationPredictor&>(*model), axis);
    };
}

} // namespace

const std::vector<TableExport>& allTableExports() {
    static const std::vector<TableExport> exports{
        {"table", QObject::tr("&Ratings as a table…"), ratingsWriter(Layout::Wide)},
        {"list", QObject::tr("Ratings as a &list…"), ratingsWriter(Layout::Long)},
        {"filled", QObject::tr("Filled &table…"), filledWriter(FilledStyle::Table), true},
        {"filled-marked", QObject::tr("Filled table as a list, imputed values &marked…"),
         filledWriter(FilledStyle::MarkedList), true},
        {"user-similarities", QObject::tr("&User similarities…"), similaritiesWriter(Axis::Users)},
        {"item-similarities", QObject::tr("&Item similarities…"), similaritiesWriter(Axis::Items)},
        {"user-factors", QObject::tr("U&ser factors…"), factorsWriter(Axis::Users), true},
        {"item-factors", QObject::tr("It&em factors…"), factorsWriter(Axis::Items), true},
        {"explorer", QObject::tr("&Web page to explore…"),
         [](const QString& path, const Scene& scene, StudyCache&, const Progress& progress) {
             writeFile(path, explorerWebPage(scene, progress).toUtf8());
         },
         true, "html"}};
    return exports;
}

} // namespace lacuna
