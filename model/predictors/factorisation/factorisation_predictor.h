#pragma once

#include "model/predictors/factorisation/factors.h"
#include "model/predictors/predictor.h"

namespace lacuna {

/// Predicts from U and V, whether they were fitted or typed in.
class FactorisationPredictor : public Predictor {
public:
    FactorisationPredictor(const Ratings& ratings, const Settings& settings, Factors factors);

    /// From the Bayesian solver, the mean of its draws. Its predictions average the draws' products, which
    /// is near the product of these means but not the same.
    const Factors& factors() const { return factors_; }

    /// What each factor adds to the cell's estimate.
    virtual std::vector<double> terms(Cell cell) const;

    /// The offset plus the terms: no fallback, and not clipped.
    virtual double product(Cell cell) const { return factors_.estimate(cell); }

protected:
    void estimate(std::span<const Cell> cells, std::span<Prediction> estimates,
                  const Progress& progress) const override;
    Explanation working(Cell cell, Precision precision, const Progress& progress) const override;

    /// Adds the steps that work out the cell's share of U V, and returns it.
    virtual double workProduct(Explanation& explanation, Cell cell, Precision precision) const;

private:
    Factors factors_;
};

/// The result is a FactorisationPredictor. Throws a UsageError if the fit diverges.
std::shared_ptr<const Predictor> fitFactorisation(const Ratings& ratings, const Settings& settings,
                                                  const Progress& progress = {});

} // namespace lacuna
