#pragma once

#include "model/evaluation/experiment.h"
#include "model/studies/compare/sides.h"
#include "model/studies/findings.h"

namespace lacuna {

/// Both sides' held-out error at every k, for one value of the shared minimum overlap.
struct OverlapCurves {
    int minOverlap = 0;
    std::vector<PairedScore> byK;
    /// For sides whose k differ, their score at those.
    std::optional<PairedScore> atOwnKs;

    /// The curve is level past its end.
    const PairedScore& at(Both<int> ks) const {
        return atOwnKs ? *atOwnKs : byK[std::min<std::size_t>(ks[0], byK.size()) - 1];
    }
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

/// A minimum overlap at which the side that is now behind wins: none at all, or else its best.
const OverlapCurves* reversalOf(const ErrorComparison& compared, Both<int> ks);

/// Who wins, if the data can say, and the interval of the difference.
Story storyOf(const PairedScore& score, const Sides& sides, int decimals = 3);
Story storyOf(const ErrorComparison& compared, const Sides& sides, Both<int> ks);

Chart chartByK(const ErrorComparison& compared, const Sides& sides, Both<int> ks);
Chart chartByOverlap(const ErrorComparison& compared, const Sides& sides, Both<int> ks);

} // namespace lacuna
