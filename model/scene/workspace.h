#pragma once

#include "model/core/progress.h"
#include "model/scene/scene.h"

namespace lacuna {

/// The format that saveWorkspace writes. Older ones still open, and a newer one is refused.
constexpr int workspaceFormat = 2;

/// Whether the name ends in .lacuna.
bool isWorkspace(const QString& path);

/// Atomic, and with the real names even if they are hidden. Both throw a DataError.
void saveWorkspace(const QString& path, const Scene& scene, const Progress& progress = {});
Scene loadWorkspace(const QString& path, const Progress& progress = {});

/// Whether both would give the same numbers from one table. Where the user is looking does not count.
bool haveSameSettings(const Scene& a, const Scene& b);

} // namespace lacuna
