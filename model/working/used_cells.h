#pragma once

#include "model/ratings/ratings.h"

#include <QHash>
#include <QSet>

namespace lacuna {

/// The cells that a step of a working reads, and the number that it reads from each. Cheap to copy and to
/// ask, however large the table.
class UsedCells {
public:
    struct Use {
        double value = 0;
        /// It is a mean that fills a gap, and not a rating.
        bool filled = false;
    };

    void add(Cell cell);
    /// Every rating of a user or an item. A `fill` goes in each of its gaps that anyone else has rated.
    void addRow(Axis axis, int index, std::optional<double> fill = {});
    void addAll() { all_ = true; }
    /// The step works as if this rating were missing.
    void hide(Cell cell) { hidden_ = cell; }

    bool empty() const { return !all_ && cells_.isEmpty() && rows_.isEmpty(); }
    bool fillsGaps() const;
    std::optional<Use> at(const Ratings& ratings, Cell cell) const;

    bool operator==(const UsedCells&) const = default;

private:
    /// Users and items.
    QSet<std::pair<int, int>> cells_;
    /// The fill, by axis and index.
    QHash<std::pair<int, int>, std::optional<double>> rows_;
    std::optional<Cell> hidden_;
    bool all_ = false;
};

} // namespace lacuna
