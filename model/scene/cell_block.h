#pragma once

#include "model/ratings/ratings.h"

// Edits to a rectangle of cells, as a spreadsheet makes them.
namespace lacuna {

/// The cells where these users meet these items, in the order shown.
struct CellBlock {
    std::vector<int> users;
    std::vector<int> items;

    const std::vector<int>& along(Axis axis) const { return axis == Axis::Users ? users : items; }
    qint64 cellCount() const { return std::ssize(users) * std::ssize(items); }
    bool operator==(const CellBlock&) const = default;
};

/// Tab-separated ratings with a line for each user. A missing cell is blank.
QString blockText(const Ratings& ratings, const CellBlock& block);

/// With every cell of the block given this value, or made missing. Edits that change nothing give back the
/// same snapshot.
Ratings withFilled(const Ratings& ratings, const CellBlock& block, std::optional<double> value);

/// How many cells the longest row has.
int widthOf(const std::vector<QStringList>& cells);

/// Whether copied cells are a table with its own names, and so no mere range of ratings.
bool hasNames(const std::vector<QStringList>& cells);

/// With copied cells laid over `room` from its first corner. Users and items are added for any that do not
/// fit. Throws a DataError for a cell that is no rating.
Ratings withPasted(const Ratings& ratings, CellBlock room, const std::vector<QStringList>& cells);

} // namespace lacuna
