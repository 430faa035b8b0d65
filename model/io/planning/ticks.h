#pragma once

#include "model/io/planning/table_head.h"

namespace lacuna {

/// If a table holds nothing but TRUE and FALSE, or the like, makes those 1 and 0 in the head and returns them
/// as words for the rest. Otherwise returns the words that an option gives.
QMap<QString, double> planTicks(TableHead& head, Planner& planner);

} // namespace lacuna
