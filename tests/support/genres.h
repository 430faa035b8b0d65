#pragma once

#include "model/ratings/ratings.h"

namespace lacuna::test {

constexpr int genreCount = 4;

/// Whole stars from 1 to 5. User and item n are of genre n % 4. People mostly rate their own genre, and like
/// it more; and the earlier an item, the more popular.
Ratings plantedGenres(int users, int items, int seed);

} // namespace lacuna::test
