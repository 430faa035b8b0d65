#pragma once

#include "model/core/progress.h"
#include "model/scene/scene.h"

namespace lacuna {

/// The format that saveWorkspace writes. Older ones still open, and a newer one is refused.
constexpr int workspaceFormat = 1;

/// Whether the name ends in .lacuna.
bool isWorkspace(const QString& path);

/// Atomic. Both throw a DataError.
void saveWorkspace(const QString& path, const Scene& scene, const Progress& progress = {});
Scene loadWorkspace(const QString& path, const Progress& progress = {});

} // namespace lacuna
