#pragma once

#include "model/settings/measures.h"
#include "model/similarity/similarities.h"
#include "model/studies/records.h"

namespace lacuna {

Records nearestRecords(const Similarities& similarities, std::span<const RankedComparison> ranked,
                       int decimals);

/// "The users nearest to Ada, by Method 1".
QString nearestHeading(const Similarities& similarities, int row);

} // namespace lacuna
