#pragma once

#include "model/ratings/ratings.h"
#include "model/settings/settings.h"

namespace lacuna {

/// The settings with every empty one given the value that suits this table.
Settings withDefaults(Settings settings, const Ratings& ratings);

/// The k in force, even if it is automatic.
inline int kOf(const Settings& settings, const Ratings& ratings) {
    return *withDefaults(settings, ratings).k;
}

} // namespace lacuna
