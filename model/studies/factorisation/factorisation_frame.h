#pragma once

#include "model/scene/scene.h"
#include "model/studies/factorisation/product_figures.h"

namespace lacuna {

/// Such a table is shown whole if there is room, and its factors can be typed over.
bool hasSmallProduct(const Ratings& ratings);

/// The model that a scene picks from a run, ready to draw. It takes time in proportion to the table, so make
/// it in a job.
struct FactorisationFrame {
    /// `room` is how many items and users of a large table to show.
    FactorisationFrame(const Scene& scene, std::shared_ptr<const TrainingRun> trained, QSize room,
                       const Progress& progress);

    /// Lines on the model and its error, to go with the product.
    QString summary(int decimals) const;

    /// The run's errors, with this model marked; and a sentence on this epoch's.
    Chart errors() const;
    QString errorsCaption() const;

    std::shared_ptr<const TrainingRun> run;
    std::shared_ptr<const FactorisationPredictor> model;
    int epoch = 0;
    bool typed = false;
    Cell cell;
    /// Over the known cells.
    double rmse = 0;
    ProductExcerpt excerpt;
    std::vector<int> mapped;
    Chart map;
    QString dotProduct;
};

} // namespace lacuna
