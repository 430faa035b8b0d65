#pragma once

#include "model/core/random.h"
#include "model/predictors/factorisation/factors.h"
#include "model/ratings/ratings.h"
#include "model/working/explanation.h"

#include <QMap>

namespace lacuna {

/// Whole ratings from 1 to 5 with a few gaps. The mean of each of the `rows`, which are users or items as
/// `along` says, is a whole number or a half.
Ratings freshTable(int rows, int columns, Axis along, Random& random);

/// Four users, who have each chosen from two to four of five items.
Ratings freshClicks(Random& random);

/// Two small factors for each user and item.
Factors freshFactors(int users, int items, Random& random);

/// Whole ratings from 1 to 5 near the factors' product, with gaps.
Ratings tableNear(const Factors& factors, Random& random);

/// The users and items that have ratings, if a hand can manage them all; else a few with much in common.
Ratings excerpt(const Ratings& source, Random& random);

/// Names that are bare numbers become "User 68" and "Item 50", so that a sentence can hold them. Long names
/// are cut short.
Ratings withSpokenNames(const Ratings& table);

/// Each name in the source that a table made from it has cut short, with its short form.
QMap<QString, QString> namesCutShort(const Ratings& table, const Ratings& source);

/// `count` of the numbers below `limit`, or all if there are fewer, in order.
std::vector<int> sampleBelow(int limit, int count, Random& random);

/// The table as a question shows it, with a question mark in one cell.
Listing ratingsListing(const Ratings& table, std::optional<Cell> asked = {});

} // namespace lacuna
