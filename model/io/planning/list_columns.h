#pragma once

#include "model/io/planning/table_head.h"

namespace lacuna {

/// Decides whether the file is a list or a table, and gives a list's columns their roles.
void planLayout(const TableHead& head, Planner& planner);

} // namespace lacuna
