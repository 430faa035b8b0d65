#pragma once

#include "model/evaluation/training_run.h"
#include "model/studies/chart.h"
#include "model/studies/heat_grid.h"

namespace lacuna {

/// Some users and items of a factorisation, as the five matrices of R ≈ U V. The biases, if there are any,
/// are the last column of U and the last row of V.
struct ProductExcerpt {
    ProductExcerpt() = default;
    ProductExcerpt(const FactorisationPredictor& model, std::vector<int> shownUsers,
                   std::vector<int> shownItems);

    std::vector<int> users;
    std::vector<int> items;
    bool biases = false;
    Scale range;
    HeatGrid ratings;
    HeatGrid u;
    HeatGrid v;
    HeatGrid product;
    HeatGrid residual;
};

/// "Fay, Dune: 0.52 × 1.10 + 0.30 × (−0.20) = 0.51". It has ≈ where the rounded numbers give another result.
QString dotProductText(const FactorisationPredictor& model, Cell cell, int decimals);

/// Series 0 is the training error, and series 1, if ratings were held out, their error.
Chart errorChart(const TrainingRun& run);

/// The items at their first two factors. Of many, the first few are named, and the one at place `selected`.
Chart itemMap(const FactorisationPredictor& model, const std::vector<int>& items, int selected);

} // namespace lacuna
