#pragma once

#include "model/core/memo.h"
#include "model/evaluation/splits.h"
#include "model/predictors/factorisation/training.h"

#include <map>
#include <mutex>

namespace lacuna {

/// A run of training as far as it has got, to plot and to scrub through.
struct TrainingRun {
    std::shared_ptr<const Split> split;
    /// How many there will be.
    int epochs = 0;
    /// From epoch 0.
    std::vector<EpochError> curve;
    /// By epoch: the first, the latest, and as many between as a fixed amount of memory holds.
    std::map<int, std::shared_ptr<const FactorisationPredictor>> models;

    int latestEpoch() const { return models.rbegin()->first; }
    bool finished() const { return latestEpoch() == epochs; }

    /// The last epoch with a model that is not after this one.
    int keptEpoch(int epoch) const { return std::prev(models.upper_bound(std::max(0, epoch)))->first; }
};

/// Trains once for all who want the same run. Any thread may use it.
class RunRecorder {
public:
    using Listener = std::function<void(std::shared_ptr<const TrainingRun>)>;

    /// `hidden` says which ratings to hold out, if any.
    RunRecorder(Ratings ratings, const Settings& settings, std::optional<SplitPlan> hidden);

    /// Trains, or waits for whoever is training, and returns the finished run. `listen` hears of it on the
    /// way, and at the end. If the fit diverges it hears how far it got, and then the error is thrown.
    std::shared_ptr<const TrainingRun> run(const Progress& progress, const Listener& listen = {}) const;

    /// The ratings to train on, and those hidden. Every call gives the same.
    std::shared_ptr<const Split> split(const Progress& progress) const;

private:
    void train(const Progress& progress, const Listener& listen) const;
    std::shared_ptr<const TrainingRun> latest() const;

    Ratings ratings_;
    Settings settings_;
    std::optional<SplitPlan> hidden_;
    mutable std::timed_mutex training_;
    mutable std::mutex publishing_;
    Memo<std::monostate, Split> split_{1};
    mutable std::shared_ptr<const TrainingRun> latest_;
};

} // namespace lacuna
