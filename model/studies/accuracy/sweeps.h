#pragma once

#include "model/evaluation/experiment.h"

namespace lacuna {

struct MissingPoint {
    /// The share of the training ratings that was hidden.
    double hidden = 0;
    /// The share of the table's cells that this leaves missing, on average.
    double missing = 0;
    Score score;
};

/// Hides more and more of the training ratings, and tests on the same ones throughout. Publishes the points
/// so far after each.
void sweepMissing(const Experiment& experiment, const Settings& settings,
                  const std::function<void(std::vector<MissingPoint>)>& publish,
                  const Progress& progress = {});

struct RankPoint {
    int rank = 0;
    Score score;
};

/// Factorises with more and more factors, and otherwise as `settings` say. Publishes as sweepMissing does.
void sweepRank(const Experiment& experiment, Settings settings,
               const std::function<void(std::vector<RankPoint>)>& publish, const Progress& progress = {});

/// The best settings for a method, chosen inside the training ratings and only then tested.
struct Tuned {
    Settings settings;
    int tried = 0;
    Score before;
    Score after;

    /// What to change from `start`, and what that gains.
    QString advice(const Settings& start) const;
};

Tuned tuneAndTest(const Experiment& experiment, const Settings& start, const Progress& progress = {});

} // namespace lacuna
