#pragma once

#include "model/ratings/ratings.h"
#include "model/scene/scene.h"

namespace lacuna {

/// The nearest cell inside the table, or none if it has no cell.
std::optional<Cell> selectionWithin(const Ratings& ratings, std::optional<Cell> selection);

/// Where the selection goes when the table changes: it stays with its user and item, wherever they now are.
std::optional<Cell> selectionAfterEdit(const Ratings& before, std::optional<Cell> selection,
                                       const Ratings& after);

/// A table that was read again, with the settings, page and options of `shown`. The selection and the pair
/// stay with their names.
Scene withViewOf(Scene reread, const Scene& shown);

/// A gap worth looking at first: on a small table the one where Method 1 and Method 2 disagree most, and on
/// a large one the most rated item that the first user has not rated.
std::optional<Cell> interestingCell(const Ratings& ratings);

/// Whether both tables have the same users and items, in the same order.
bool haveSameNames(const Ratings& a, const Ratings& b);

/// Whether both have the same values in the same places, whatever their names and times.
bool haveSameValues(const Ratings& a, const Ratings& b);

/// Whether both of the pair are in the table.
bool contains(const Ratings& ratings, Pair pair);

} // namespace lacuna
