#pragma once

#include "model/io/planning/planner.h"

namespace lacuna {

/// Whether the first names are those of items and the second those of users, by how they are spelt.
Verdict areItemsAndUsers(const QStringList& first, const QStringList& second);

/// Whether a title ends in its year: "Alien (1979)".
bool endsInYear(const QString& name);

} // namespace lacuna
