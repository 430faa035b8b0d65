#pragma once

#include "model/scene/scene.h"

namespace lacuna {

/// What belongs beside the scene's page.
struct Panels {
    explicit Panels(const Scene& scene);

    /// Only a page about one model's cell or pair has the Working panel.
    bool working = false;
    bool settings = false;
    /// The settings that the page goes by.
    Settings shown;
    /// Those of them that are not for the Settings panel to change.
    QStringList fixed;
    /// A sentence for the foot of the Settings panel.
    QString convention;
    /// A few words, for when that panel is out of sight.
    QString summary;
};

/// The scene's settings once `shown` has been changed to `chosen`.
Settings withPanelChange(const Scene& scene, const Settings& chosen);

} // namespace lacuna
