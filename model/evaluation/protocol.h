#pragma once

#include "model/evaluation/splits.h"

namespace lacuna {

/// How methods are tested. It is apart from their settings, so that all are judged alike.
struct Protocol {
    /// If empty, as quickPlan chooses.
    std::optional<SplitPlan> plan;
    /// If set, the ratings in this file are tested in place of a split.
    QString testFile;
    /// Fixes the split, and whose lists are scored.
    int seed = 1;
    /// A rating is relevant from three quarters of the way up this. If empty, the range of the training
    /// ratings.
    std::optional<Scale> scale;
    /// Whether a large table is tested on a sample, so that results come in seconds.
    bool sampled = true;

    bool operator==(const Protocol&) const = default;
};

} // namespace lacuna
