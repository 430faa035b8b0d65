#pragma once

#include "model/predictors/factorisation/factorisation_predictor.h"
#include "model/predictors/factorisation/fit_state.h"

namespace lacuna {

/// The draws that a run of Gibbs sweeps keeps: those after a burn-in, thinned if they would fill memory.
class Posterior {
public:
    Posterior(const FitState& start, int sweeps);

    bool keeps(int sweep) const { return sweep > burnIn_ && (sweeps_ - sweep) % spacing_ == 0; }
    int size() const { return int(draws_.size()); }

    /// Adds a draw, turned to face the earlier ones. Turning U and V alike changes no prediction, and lets
    /// "factor 1" mean the same in every draw.
    void add(const FitState& draw, const Progress& progress);

    /// Predicts the mean of the draws, with intervals from their spread. It needs at least one.
    std::shared_ptr<const FactorisationPredictor> predictor(const Ratings& ratings, const Settings& settings,
                                                            const Standardisation& standard) const;

private:
    int sweeps_;
    int burnIn_;
    int spacing_;
    std::vector<std::shared_ptr<const FitState>> draws_;
    std::optional<FitState> mean_;
};

} // namespace lacuna
