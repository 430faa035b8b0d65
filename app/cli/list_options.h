#pragma once

#include "app/options/arguments.h"
#include "model/rankers/ranker.h"
#include "model/scene/scene.h"

namespace lacuna {

/// --ranker and --order.
OptionGroup listOptions();

/// The list that the call asks for, given its scene. Whoever says how to predict gets a list by prediction.
ListSettings chosenList(const Arguments& arguments, const Scene& scene);

} // namespace lacuna
