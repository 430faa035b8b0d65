#pragma once

#include "model/studies/chart.h"
#include "model/studies/compare/pair_comparison.h"
#include "model/studies/findings.h"
#include "model/studies/pair_matrices.h"

namespace lacuna {

/// Both sides' similarities for every pair, and how their difference depends on overlap.
struct PairFigures {
    Story story;
    /// A's, B's, and the gaps between them.
    std::shared_ptr<const PairMatrices> matrices;
    /// The pairs of the chart, by overlap: a sample, if there are fewer than `pairCount`.
    std::vector<ComparedPair> plotted;
    qint64 pairCount = 0;
    Chart chart;
};

/// There must be nothing that whyNoPairs objects to.
PairFigures pairFiguresOf(const Ratings& ratings, const Sides& sides, const Progress& progress);

} // namespace lacuna
