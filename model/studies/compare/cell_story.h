#pragma once

#include "model/studies/compare/cell_comparison.h"
#include "model/studies/findings.h"

namespace lacuna {

/// What each side predicts for the cell, and which neighbour does most to set them apart.
Story storyOf(const CellComparison& compared, int decimals);

} // namespace lacuna
