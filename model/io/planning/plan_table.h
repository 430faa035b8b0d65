#pragma once

#include "model/io/planning/table_head.h"
#include "model/io/table/table_cells.h"

namespace lacuna {

/// Finishes the plan of a table: which rows and columns hold ratings, their names, and any code for a gap.
void planTable(const TableHead& head, const TableCells& cells, Planner& planner, const Progress& progress);

} // namespace lacuna
