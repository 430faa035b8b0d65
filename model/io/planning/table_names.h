#pragma once

#include "model/io/planning/table_draft.h"

namespace lacuna {

/// Plans which column names a table's rows, whether those are users or items, and which columns may be
/// ratings.
void planRowNames(const TableHead& head, Planner& planner);

/// Gives the plan distinct names for the rows and columns that are kept.
void nameRowsAndColumns(TableDraft& table);

} // namespace lacuna
