#pragma once

#include "model/predictors/cell_groups.h"

namespace lacuna {

/// Some groups of cells, and everyone who could be a neighbour for them.
struct RaterBatch {
    std::vector<int> groups;
    /// The rows that rated a column of those groups, in order of name.
    std::vector<int> raters;
};

/// Parts the groups into batches that have much the same raters. On most tables that is one batch; on a very
/// sparse one it spares comparing each row with the raters of everyone else's columns.
std::vector<RaterBatch> raterBatches(const CellGroups& groups, const Ratings& oriented,
                                     const Progress& progress);

} // namespace lacuna
