#pragma once

#include "model/ratings/ratings.h"

namespace lacuna {

/// Every user, in the table's order, if there are no more than `count`. Otherwise the `count` who have most
/// ratings, most first, with `wanted` in place of the last if it is not among them.
std::vector<int> mostRated(const Ratings& ratings, int count, std::optional<int> wanted = {});

QStringList labelsOf(const Names& names, std::span<const int> indices);

/// Where `index` is among `indices`, or -1.
int placeAmong(std::span<const int> indices, int index);

} // namespace lacuna
