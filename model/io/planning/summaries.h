#pragma once

#include "model/io/planning/table_draft.h"

namespace lacuna {

/// Strikes the rows and columns that hold means, totals, counts and the like. A name such as "Mean" is
/// enough; "Max" may be a person, so there, and where the name says nothing, the arithmetic must agree.
void strikeSummaries(TableDraft& table);

} // namespace lacuna
