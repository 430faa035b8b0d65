#pragma once

#include "model/scene/options.h"
#include "model/similarity/similarities.h"
#include "model/studies/pair_matrices.h"

namespace lacuna {

/// All that the Similarity page's heatmap depends on, apart from the ratings.
struct SimilarityQuestion {
    explicit SimilarityQuestion(const Scene& scene);

    QString title() const;
    std::shared_ptr<const PairMatrices> answer(const Ratings& ratings, const Progress& progress) const;
    bool operator==(const SimilarityQuestion&) const = default;

    Axis between;
    Settings measure;
    Quantity quantity;
    PairOrder order;
};

/// Whose nearest are listed: the first of the chosen pair, or else the selected cell's user or item.
std::optional<int> subjectOf(const Scene& scene);

struct NearestFew {
    std::vector<RankedComparison> ranked;
    /// The first few share only a handful of ratings, although others share plenty.
    bool shareLittle = false;
};

NearestFew nearestFew(const Similarities& similarities, int subject, const Progress& progress);

} // namespace lacuna
