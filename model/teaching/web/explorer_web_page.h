#pragma once

#include "model/core/progress.h"
#include "model/scene/scene.h"

namespace lacuna {

/// One file that needs no network: the scene's table, with the working of every gap and every two users, by
/// Methods 1 and 2 at each k up to 10. Throws a DataError for a table of over 40 users or 20 items.
QString explorerWebPage(const Scene& scene, const Progress& progress = {});

} // namespace lacuna
