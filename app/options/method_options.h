#pragma once

#include "app/options/arguments.h"
#include "model/rankers/ranker.h"
#include "model/scene/scene.h"

namespace lacuna {

/// --preset, and an option for each setting in the catalogue. If any are `listed`, the help shows only those.
OptionGroup methodOptions(const QStringList& listed = {});

/// The ranker that --ranker names, if it has settings of its own. The method options are then its.
std::optional<RankerKind> namedRanker(const Arguments& arguments);

/// `base`, changed by the preset and then by the other options, in whatever order they were given.
Settings chosenSettings(const Arguments& arguments, const Settings& base = {});

/// Gives the scene the chosen settings. --seed also fixes the split that they are tested on.
void applyMethodOptions(const Arguments& arguments, Scene& scene);

/// The options that were given but have no effect under these settings: "--rank".
QStringList idleOptions(const Arguments& arguments, const Settings& settings);

/// The options that give these settings: "--similarity method2 -k 20".
QString optionsFor(const Settings& settings);

} // namespace lacuna
