#pragma once

#include "model/evaluation/paired.h"
#include "model/scene/page_option.h"
#include "model/scene/scene.h"
#include "model/studies/chart.h"

#include <array>

namespace lacuna {

/// The two ways of predicting that are being compared. Each is the shared settings with a few overridden,
/// so that a change of k or of minimum overlap moves both.
struct Sides {
    Both<Settings> settings;
    /// Just enough to tell them apart: "Method 1" and "Method 2", or "k = 3" and "k = 10".
    Both<QString> names;

    /// Whether they differ in nothing that has an effect.
    bool alike() const;

    /// Whether both rank the same kind of neighbour.
    bool shareAxis() const;

    /// Whatever their k, every similarity stands.
    Both<Settings> withoutK() const { return {settings[0].withoutK(), settings[1].withoutK()}; }

    /// An empty series in a side's colour. Shape and dashes differ too, so that colour is not the only
    /// signal.
    Series series(int side) const;
};

/// The change that makes a side equal to `wanted`, keeping the rest shared.
OptionChange sideChange(const Scene& scene, int side, const Settings& wanted);

Sides sidesOf(const Scene& scene);

/// The k of each side, even if it is automatic.
Both<int> ksOf(const Sides& sides, const Ratings& ratings);

} // namespace lacuna
