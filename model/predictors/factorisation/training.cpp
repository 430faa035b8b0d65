#include "model/predictors/factorisation/training.h"

#include "model/core/parallel.h"
#include "model/predictors/factorisation/posterior.h"
#include "model/settings/defaults.h"

#include <algorithm>
#include <numeric>

namespace lacuna {
namespace {

/// Measures a fit as it goes. A fit that averages its draws is measured by their running totals.
class EpochScorer {
public:
    /// `start` gives the fallbacks, which no epoch changes.
    EpochScorer(const StandardTable& table, const Predictor& start, std::span<const Rating> heldOut,
                const Progress& progress)
        : table_(table), heldOut_(heldOut), totals_(heldOut.size()) {
        std::vector<Cell> cells(heldOut.size());
        std::ranges::transform(heldOut, cells.begin(), &Rating::cell);
        predictions_ = start.predict(cells, progress);
        if (start.settings().clip) {
            scale_ = *start.settings().scale;
        }
    }

    /// The errors of the state alone if `draws` is 0, else of the mean of it and the earlier draws.
    EpochError score(const FitState& state, int draws, const Progress& progress) {
        EpochError error{.draws = draws};
        const std::size_t known = table_.byUser.values.size();
        trainTotals_.resize(draws > 0 ? known : 0);
        const double squares = squaredError(state, table_.byUser, progress, trainTotals_, draws);
        error.trainRmse = table_.standard.unit * std::sqrt(squares / double(known));
        if (!heldOut_.empty()) {
            predictHeldOut(state, std::max(draws, 1), progress);
            error.heldOutRmse = heldOutRmse();
        }
        return error;
    }

private:
    void predictHeldOut(const FitState& state, int draws, const Progress& progress) {
        const Standardisation& standard = table_.standard;
        parallelRuns(int(heldOut_.size()), 1 << 13, [&](int begin, int end) {
            progress.check();
            for (int at = begin; at < end; ++at) {
                if (predictions_[at].isFallback()) {
                    continue;
                }
                totals_[at] = draws > 1 ? totals_[at] : 0;
                addEstimates(state.users, standard.users.placeOf[heldOut_[at].user], state.items,
                             {&standard.items.placeOf[heldOut_[at].item], 1}, &totals_[at]);
                predictions_[at].value = std::clamp(standard.centre + standard.unit * (totals_[at] / draws),
                                                    scale_.low, scale_.high);
            }
        });
    }

    double heldOutRmse() const {
        const double unit = table_.standard.unit > 0 ? table_.standard.unit : 1;
        double squares = 0;
        for (std::size_t at = 0; at < heldOut_.size(); ++at) {
            const double miss = (heldOut_[at].value - predictions_[at].value) / unit;
            squares += miss * miss;
        }
        return unit * std::sqrt(squares / double(heldOut_.size()));
    }

    const StandardTable& table_;
    std::span<const Rating> heldOut_;
    Scale scale_{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    std::vector<Prediction> predictions_;
    std::vector<double> totals_;
    std::vector<float> trainTotals_;
};

EpochRunner runnerFor(const StandardTable& table, const Settings& settings, const Progress& progress) {
    const auto make = settings.solver == Solver::Als   ? alsRunner
                      : settings.solver == Solver::Sgd ? sgdRunner
                                                       : gibbsRunner;
    return make(table, settings, progress);
}

} // namespace

std::shared_ptr<const FactorisationPredictor>
trainFactorisation(const Ratings& ratings, const Settings& settings, std::span<const Rating> heldOut,
                   const EpochObserver& observe, const Progress& progress) {
    Settings chosen = settings;
    chosen.method = Method::Factorisation;
    chosen = withDefaults(chosen, ratings);

    const StandardTable table(ratings, chosen.biases, progress);
    FitState state(table, chosen);
    Posterior posterior(state, *chosen.epochs);
    const ModelSnapshot snapshot = [&] {
        return posterior.size() > 0
                   ? posterior.predictor(ratings, chosen, table.standard)
                   : std::make_shared<FactorisationPredictor>(ratings, chosen, state.factors(table.standard));
    };

    std::optional<EpochScorer> scorer;
    EpochError error;
    if (observe) {
        scorer.emplace(table, *snapshot(), heldOut, progress.silent());
        error = scorer->score(state, 0, progress);
        observe(error, snapshot);
    }
    const EpochRunner runEpoch = runnerFor(table, chosen, progress);
    for (int epoch = 1; epoch <= *chosen.epochs; ++epoch) {
        runEpoch(state, epoch, progress);
        const bool kept = chosen.solver == Solver::Bayes && posterior.keeps(epoch);
        if (kept) {
            posterior.add(state, progress);
        }
        if (observe) {
            if (kept || posterior.size() == 0) {
                error = scorer->score(state, posterior.size(), progress);
            }
            error.epoch = epoch;
            observe(error, snapshot);
        }
        progress.report(double(epoch) / *chosen.epochs);
    }
    return snapshot();
}

} // namespace lacuna
