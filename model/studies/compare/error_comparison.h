#pragma once

#include "model/evaluation/experiment.h"
#include "model/studies/compare/sides.h"
#include "model/studies/findings.h"

namespace lacuna {

/// Both sides' held-out error at every k, for one value of the shared minimum overlap.
struct OverlapCurves {
    int minOverlap = 0;
    Both<std::vector<Score>> byK;

    Both<Score> at(Both<int> ks) const { return {scoreAtK(byK[0], ks[0]), scoreAtK(byK[1], ks[1])}; }
};

struct ErrorComparison {
    QString split;
    std::vector<Reference> references;
    OverlapCurves current;
    /// By minimum overlap, with the current one among them.
    std::vector<OverlapCurves> sweep;
};

/// Publishes the curves for the scene's own minimum overlap first, then again as each other one is added.
void compareErrors(const Experiment& experiment, const Scene& scene,
                   const std::function<void(ErrorComparison)>& publish, const Progress& progress = {});

/// A minimum overlap at which the side that is now behind is ahead: none at all, or else its best.
const OverlapCurves* reversalOf(const ErrorComparison& compared, Both<int> ks);

Story storyOf(const ErrorComparison& compared, const Sides& sides, Both<int> ks);

Chart chartByK(const ErrorComparison& compared, const Sides& sides, Both<int> ks);
Chart chartByOverlap(const ErrorComparison& compared, const Sides& sides, Both<int> ks);

} // namespace lacuna
