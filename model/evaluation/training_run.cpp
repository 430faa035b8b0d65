#include "model/evaluation/training_run.h"

#include "model/core/error.h"
#include "model/core/memo.h"
#include "model/settings/defaults.h"

#include <QElapsedTimer>

namespace lacuna {
namespace {

constexpr std::chrono::milliseconds betweenRunReports(40);

/// How many epochs apart the models are kept.
int modelSpacing(const Ratings& ratings, const Settings& settings) {
    constexpr double mostBytes = 64 << 20;
    const double bytes =
        (ratings.userCount() + ratings.itemCount() + 1.0) * (*settings.rank + 1) * sizeof(double);
    return int(std::ceil(*settings.epochs / std::clamp(std::floor(mostBytes / bytes), 2.0, 500.0)));
}

} // namespace

RunRecorder::RunRecorder(Ratings ratings, const Settings& settings, std::optional<SplitPlan> hidden)
    : ratings_(std::move(ratings)), settings_(settings), hidden_(hidden) {}

std::shared_ptr<const Split> RunRecorder::split(const Progress& progress) const {
    const auto make = [&] {
        return std::make_shared<Split>(hidden_ ? Splits(ratings_, *hidden_, progress).at(0, progress)
                                               : Split{ratings_});
    };
    return split_.get({}, make, progress);
}

std::shared_ptr<const TrainingRun> RunRecorder::latest() const {
    const std::scoped_lock lock(publishing_);
    return latest_;
}

std::shared_ptr<const TrainingRun> RunRecorder::run(const Progress& progress, const Listener& listen) const {
    std::shared_ptr<const TrainingRun> heard;
    const Listener tell = [&](const std::shared_ptr<const TrainingRun>& run) {
        if (listen && run && run != heard) {
            heard = run;
            listen(run);
        }
    };
    const auto lock = waitForLock(training_, [&] {
        const std::shared_ptr<const TrainingRun> run = latest();
        progress.report(run ? double(run->latestEpoch()) / run->epochs : 0);
        tell(run);
    });
    if (!latest() || !latest()->finished()) {
        train(progress, tell);
    }
    tell(latest());
    return latest();
}

void RunRecorder::train(const Progress& progress, const Listener& listen) const {
    TrainingRun run{split(progress)};
    // The rank and the epochs are those that the controls show, which suit the size of the whole table.
    const Settings shown = withDefaults(settings_, ratings_);
    Settings settings = settings_;
    settings.rank = shown.rank;
    settings.epochs = shown.epochs;
    run.epochs = *settings.epochs;
    const int spacing = modelSpacing(ratings_, settings);
    const auto publish = [&](TrainingRun sofar) {
        auto shared = std::make_shared<const TrainingRun>(std::move(sofar));
        {
            const std::scoped_lock lock(publishing_);
            latest_ = shared;
        }
        listen(std::move(shared));
    };
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto record = [&](const EpochError& error, const ModelSnapshot& snapshot) {
        run.curve.push_back(error);
        if (error.epoch % spacing == 0 || error.epoch == run.epochs) {
            run.models[error.epoch] = snapshot();
        }
        if (error.epoch < run.epochs && sinceReport.hasExpired(betweenRunReports.count())) {
            TrainingRun sofar = run;
            if (!sofar.models.contains(error.epoch)) {
                sofar.models[error.epoch] = snapshot();
            }
            publish(std::move(sofar));
            sinceReport.start();
        }
    };
    try {
        trainFactorisation(run.split->train, settings, run.split->test, record, progress);
    } catch (const UsageError&) {
        publish(std::move(run));
        throw;
    }
    publish(std::move(run));
}

} // namespace lacuna
