#pragma once

#include "model/io/planning/table_draft.h"

namespace lacuna {

/// Where a form's export says who responded, and when.
struct FormColumns {
    int address = -1;
    int time = -1;
};

/// Nothing unless it has both.
std::optional<FormColumns> formColumnsOf(const TableHead& head);

/// Strikes each response that another from the same address replaces.
void strikeReplacedResponses(TableDraft& table);

} // namespace lacuna
