#pragma once

#include "model/evaluation/evaluate.h"
#include "model/evaluation/experiment.h"
#include "model/evaluation/paired.h"

namespace lacuna {

struct MethodCost {
    /// With the defaults filled in.
    Settings settings;
    /// To fit once, before any question is asked.
    double offlineSeconds = 0;
    /// The median time to answer for one cell, of a user not asked about before.
    double querySeconds = 0;
    Score score;
};

/// Clusters beside user-based top-k with the same measure, on the held-out ratings of the other pages.
struct ShortcutCost {
    /// How the ratings were split, and whether a huge table was sampled.
    QString test;
    MethodCost clusters;
    MethodCost neighbours;
    std::vector<Reference> references;
    PairedScore errors;

    /// What the figures come to, in two lines.
    QString verdict() const;
};

ShortcutCost shortcutCost(const Experiment& experiment, const Settings& settings,
                          const Progress& progress = {});

/// To two figures: "12 µs".
QString queryTimeText(double seconds);

} // namespace lacuna
