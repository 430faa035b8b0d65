#pragma once

#include "model/ratings/ratings.h"

// The headings by which a file that Lacuna writes reads back as it stands, with no guess and no question.
namespace lacuna {

/// "user", unless the reader might then take something in the table for what it is not. `withinRange` says
/// that no number to be written lies outside the ratings' range.
QString cornerFor(const Ratings& ratings, bool withinRange);

/// "count" for interactions. Otherwise "rating", unless the reader would then doubt that the numbers are
/// ratings.
QString ratingHeadingFor(const Ratings& ratings);

} // namespace lacuna
