#pragma once

#include "model/ratings/ratings.h"

// What differs between a table of ratings and one of interactions.
namespace lacuna {

/// "ratings" or "interactions".
QString nameOf(TableKind kind);

/// What one filled cell is called: "rating" or "interaction".
QString entryNoun(const Ratings& ratings);

/// "1 rating", "92,834 interactions".
QString entriesText(const Ratings& ratings, qint64 count);

/// The same cells, each with the value 1.
Ratings asOnes(const Ratings& ratings, const Progress& progress = {});

/// One line on why nothing predicts a value for interactions, and what to use instead.
QString nothingToPredictText();

/// Throws that line as a DataError if the table holds interactions.
void requireRatings(const Ratings& ratings);

} // namespace lacuna
