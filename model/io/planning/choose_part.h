#pragma once

#include "model/io/planning/planner.h"

// Each gives the place of the part that an option names, or else of the one that holds ratings. If there is
// not just one, it asks.
namespace lacuna {

enum class SheetHolds { NoNumbers, FullTable, Ratings };

std::optional<int> chooseSheet(const QStringList& names, const QList<bool>& hidden,
                               const std::function<SheetHolds(int sheet)>& holds, Planner& planner);

std::optional<int> chooseFile(const QStringList& files, Planner& planner);

} // namespace lacuna
