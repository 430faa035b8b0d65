#pragma once

#include "model/scene/scene.h"
#include "model/studies/heat_grid.h"

#include <functional>
#include <span>

namespace lacuna {

/// One or more numbers for every pair of users, or of items. It holds an overview, which is a sample if there
/// are too many, and works out any part on demand. Immutable, so any thread may use it.
class PairMatrices {
public:
    /// For each quantity, its values for `rows` by `columns`, row after row.
    using Blocks = std::function<std::vector<std::vector<double>>(
        std::span<const int> rows, std::span<const int> columns, const Progress&)>;

    /// `order` gives the user or item at each place, both down and across.
    PairMatrices(const Ratings& ratings, Axis between, std::vector<int> order, QStringList quantities,
                 Blocks blocks, const Progress& progress);

    Axis between() const { return between_; }
    int size() const { return int(order_.size()); }

    /// A grid for each quantity.
    const std::vector<HeatGrid>& overview() const { return overview_; }
    std::vector<HeatGrid> gridsOf(QRect cells, const Progress& progress) const;

    /// The users or items that the overview holds.
    std::vector<int> overviewRows() const { return rowsFor(0, size()); }

    /// One quantity of the overview, less each row against itself, which would stretch a colour scale.
    std::vector<double> overviewOffDiagonal(int quantity) const;

    Pair pairAt(int row, int column) const { return {between_, order_[row], order_[column]}; }

    /// Where a user or item is, or -1.
    int placeOf(int index) const { return places_[index]; }

private:
    /// Those that stand for `count` places from `first`.
    std::vector<int> rowsFor(int first, int count) const;

    Axis between_;
    std::vector<int> order_;
    std::vector<int> places_;
    QStringList names_;
    QStringList quantities_;
    Blocks blocks_;
    int mostAcross_;
    std::vector<HeatGrid> overview_;
};

} // namespace lacuna
