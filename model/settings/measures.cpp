#include "model/settings/measures.h"

namespace lacuna {

const std::vector<MeasureDefinition>& allMeasures() {
    static const std::vector<MeasureDefinition> measures{
        {"method1", "Method 1", "Distance after filling each one's gaps with their own mean", Offset::OwnMean,
         Form::FilledDistance, true},
        {"method2", "Method 2", "Distance over the shared ratings only, scaled up", Offset::None,
         Form::ScaledDistance, true},
        {"euclidean", "Euclidean", "Distance over the shared ratings only, not scaled", Offset::None,
         Form::SharedDistance, true},
        {"msd", "Mean squared difference", "Mean squared difference over the shared ratings", Offset::None,
         Form::MeanSquaredDifference},
        {"cosine", "Cosine", "Cosine over the shared ratings", Offset::None, Form::SharedCosine},
        // A correlation is the same whatever is subtracted first. Small values lose fewer digits.
        {"pearson", "Pearson", "Correlation over the shared ratings", Offset::OwnMean, Form::Correlation},
        {"pearson-own-mean", "Pearson, own means", "Cosine over the shared ratings, less each one's own mean",
         Offset::OwnMean, Form::SharedCosine},
        {"adjusted-cosine", "Adjusted cosine",
         "Cosine over the shared ratings, less each item's mean (for two items, each user's)",
         Offset::ColumnMean, Form::SharedCosine},
        {"pearson-baseline", "Pearson, baseline",
         "Cosine over the shared ratings, less the baseline, shrunk when few are shared", Offset::Baseline,
         Form::SharedCosine, false, 100},
        {"cosine-zero", "Cosine, blanks as 0", "Cosine with missing ratings counted as 0", Offset::None,
         Form::WholeCosine},
        {"centred-cosine", "Centred cosine", "Cosine less each one's own mean, with missing ratings as 0",
         Offset::OwnMean, Form::WholeCosine},
        {"jaccard", "Jaccard", "The share of their ratings that overlap, whatever the values", Offset::None,
         Form::Jaccard},
        {"manhattan", "Manhattan", "The sizes of the differences over the shared ratings, added up",
         Offset::None, Form::AbsoluteDistance, true},
        {"adjusted-cosine-zero", "Adjusted cosine, blanks as 0",
         "Cosine less each item's mean (for two items, each user's), with missing ratings as 0",
         Offset::ColumnMean, Form::WholeCosine},
    };
    return measures;
}

const MeasureDefinition& definitionOf(Measure measure) {
    return allMeasures()[int(measure)];
}

} // namespace lacuna
