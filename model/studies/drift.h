#pragma once

#include "model/core/progress.h"
#include "model/ratings/ratings.h"
#include "model/settings/settings.h"
#include "model/studies/chart.h"

namespace lacuna {

/// How far similarities that were computed from half of the ratings are from those computed from more.
struct DriftPoint {
    /// The share of the ratings that has arrived, from a half to all.
    double share = 0;
    /// The mean size of the change, over the pairs that can be compared both times. NaN if there are none.
    double users = 0;
    double items = 0;
};

/// Of more users or items than this, a seeded sample is compared.
constexpr int mostInDrift = 300;

/// The ratings arrive in an order that the settings' seed fixes.
std::vector<DriftPoint> measureDrift(const Ratings& ratings, const Settings& settings,
                                     const Progress& progress = {});

/// What measureDrift's last point has for one axis, without the work for the others.
double wholeDrift(const Ratings& ratings, Axis axis, const Settings& settings, const Progress& progress = {});

/// The same half of the ratings that measureDrift starts from, or the same larger share.
Ratings arrivedRatings(const Ratings& ratings, double share, int seed);

Chart driftChart(const std::vector<DriftPoint>& points);

} // namespace lacuna
