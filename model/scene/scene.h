#pragma once

#include "model/io/read_options.h"
#include "model/predictors/factorisation/factors.h"
#include "model/ratings/ratings.h"
#include "model/scene/pages.h"
#include "model/settings/settings.h"
#include "model/working/explanation.h"

#include <QVariantMap>

namespace lacuna {

/// Two users, or two items.
struct Pair {
    Axis between = Axis::Users;
    int first = 0;
    int second = 0;

    bool operator==(const Pair&) const = default;
};

/// U and V as they were typed in by hand, with a row for each user and item of the table.
struct TypedFactors {
    Factors factors;
    bool biases = false;
};

/// All that the window shows, as one value: what a page is given, a workspace saves and a lesson sets.
struct Scene {
    QString title;
    Ratings ratings;
    Settings settings;
    /// Inside the table whenever the table has a cell.
    std::optional<Cell> selection;
    /// While set, the working explains this pair instead of the selected cell.
    std::optional<Pair> pair;
    PageId page = PageId::Table;
    Precision precision;
    /// Untyped. Read and change them through the declarations in options.h.
    QVariantMap options;
    /// If set, the Factorisation page shows these in place of its fit.
    std::shared_ptr<const TypedFactors> typedFactors;
    /// Reads a second file, such as test ratings, as the table's own was read.
    ReadOptions reading;
};

/// In either order.
inline bool samePair(const std::optional<Pair>& a, const std::optional<Pair>& b) {
    return a == b || (a && b == Pair{a->between, a->second, a->first});
}

/// The scene's settings, with the method that a page is about.
inline Settings settingsOnShow(const Scene& scene, PageId page) {
    Settings settings = scene.settings;
    settings.method = page == PageId::Clusters        ? Method::Clusters
                      : page == PageId::Factorisation ? Method::Factorisation
                                                      : settings.method;
    return settings;
}

inline Settings settingsOnShow(const Scene& scene) {
    return settingsOnShow(scene, scene.page);
}

} // namespace lacuna
