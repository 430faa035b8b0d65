#pragma once

#include "model/scene/scene.h"

#include <QJsonObject>

namespace lacuna {

/// All of a scene but its table, as workspaces and journals hold it.
QJsonObject sceneAsJson(const Scene& scene);

/// Its selection and pair may lie outside the table.
Scene sceneFromJson(const QJsonObject& json, const Ratings& ratings);

} // namespace lacuna
