#pragma once

#include "model/methods/model_cache.h"
#include "model/scene/scene.h"
#include "model/similarity/similarities.h"
#include "model/studies/item_line.h"

namespace lacuna {

/// Those most like one user or item, nearest first. Only a similarity above 0 is a likeness.
std::vector<RankedComparison> mostSimilar(const Similarities& similarities, int row, int count,
                                          const Progress& progress = {});

/// How to find similar items: as the method does if it compares items, and otherwise by a measure that
/// distrusts a small overlap.
Settings itemComparison(const Settings& settings);

/// Beside a user's plot, the items to recommend to them; beside an item's, the items most like it.
ItemLines shortlistOf(const Scene& scene, ModelCache& models, const Progress& progress);

} // namespace lacuna
