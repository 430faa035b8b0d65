#pragma once

#include "model/predictors/clusters/kmeans.h"

namespace lacuna::reference {

/// A centre's value for every item, straight from the definition.
std::vector<double> centreOf(const Ratings& ratings, const Membership& members, int cluster);

/// D from a user to a centre, by Method 1 or Method 2, over dense rows.
double distanceToCentre(const Ratings& ratings, int user, const std::vector<double>& centre, Measure measure);

/// The sum of each member's distance from their own centre.
double totalDistance(const Ratings& ratings, const Membership& members, Measure measure);

} // namespace lacuna::reference
