#pragma once

#include "model/rankers/ranker.h"

// The rankers themselves. docs/recommending.md defines each.
namespace lacuna {

/// The lists that `recommend` gives.
std::shared_ptr<const Ranker> rankByPrediction(std::shared_ptr<const Predictor> predictor, RankBy order);

std::shared_ptr<const Ranker> rankByPopularity(const Ratings& ratings);

/// Every item, those with most users first, and then by name.
std::vector<int> byPopularity(const Ratings& ratings);

using RankerFit = std::shared_ptr<const Ranker>(const Ratings&, const Settings&, const Progress&);

RankerFit rankByNeighbours, rankByEase, rankByIals, rankByBpr;

/// What the neighbours ranker compares by, unless it is told. A distance would favour those who rate little.
constexpr Measure usualRankingMeasure = Measure::CosineZero;

/// A blend of EASE and iALS, unless a test inside the table shows that something else makes better lists.
RankerFit rankByBestList;

} // namespace lacuna
