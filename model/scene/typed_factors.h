#pragma once

#include "model/scene/scene.h"

namespace lacuna {

/// As they are saved: "u" has a list of numbers for each user, and "v" one for each item. If there is a
/// "mean", there are lists of "userBiases" and "itemBiases" too.
QVariantMap writtenFactors(const TypedFactors& typed);

/// Null unless they fit the table.
std::shared_ptr<const TypedFactors> readFactors(const QVariantMap& written, const Ratings& ratings);

/// The scene's typed factors once its table has become `after`. Each row stays with its user or item, and a
/// newcomer's is 0.
std::shared_ptr<const TypedFactors> factorsAfterEdit(const Scene& before, const Ratings& after);

} // namespace lacuna
