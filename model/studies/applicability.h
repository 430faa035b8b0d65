#pragma once

#include "model/scene/scene.h"

namespace lacuna {

/// One line on why the scene's page has nothing to show of its table. Empty if it has.
QString whyPageDoesNotApply(const Scene& scene);

} // namespace lacuna
