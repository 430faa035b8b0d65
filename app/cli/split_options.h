#pragma once

#include "app/options/arguments.h"
#include "model/scene/test_file.h"

namespace lacuna {

/// --test, --holdout and the other ways to split.
OptionGroup splitOptions();

/// The call's FILE under the call's settings, and split as the call asks. Every tested rating counts, however
/// large the table.
std::pair<Scene, std::shared_ptr<const Experiment>> openExperiment(const Arguments& arguments);

} // namespace lacuna
