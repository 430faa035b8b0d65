#include "model/studies/compare/sides.h"

#include "model/methods/catalogue.h"
#include "model/scene/options.h"
#include "model/settings/defaults.h"

#include <utility>

namespace lacuna {
namespace {

Settings settingsOfSide(const Scene& scene, int side) {
    const SettingValues overrides = option::compareSides[side].of(scene);
    Settings settings = changed(scene.settings, overrides);
    // Similarities cannot be compared under a method that has none.
    if (overrides.contains("similarity") && !overrides.contains("method") &&
        !applies(settingNamed("similarity"), settings)) {
        settings.method = Method::UserBased;
    }
    return settings;
}

QString distinguishingName(const Settings& settings, const Settings& other) {
    if (settings.method != other.method) {
        return shortName(settings);
    }
    QStringList parts;
    for (const Setting& setting : allSettings()) {
        const QString value = setting.get(settings);
        if (!applies(setting, settings) || value == setting.get(other)) {
            continue;
        }
        const auto choice = std::ranges::find(setting.choices, value, &Choice::name);
        parts << (setting.basic && choice != setting.choices.end() ? choice->label
                                                                   : setting.name + " = " + value);
    }
    return parts.join(", ");
}

} // namespace

bool Sides::alike() const {
    return effective(settings[0]) == effective(settings[1]);
}

bool Sides::shareAxis() const {
    return settings[0].usesNeighbours() && settings[0].method == settings[1].method;
}

Series Sides::series(int side) const {
    return {.name = names[side],
            .colour = colourOfSide(side),
            .shape = side == 0 ? Series::Shape::Circle : Series::Shape::Square,
            .dashed = side == 1};
}

OptionChange sideChange(const Scene& scene, int side, const Settings& wanted) {
    SettingValues values = option::compareSides[side].of(scene);
    values.insert(differences(wanted, settingsOfSide(scene, side)));
    return option::compareSides[side].to(values);
}

Sides sidesOf(const Scene& scene) {
    Sides sides{{settingsOfSide(scene, 0), settingsOfSide(scene, 1)}};
    for (const int side : {0, 1}) {
        sides.names[side] = distinguishingName(sides.settings[side], sides.settings[1 - side]);
    }
    if (sides.names[0] == sides.names[1] || sides.names[0].isEmpty() || sides.names[1].isEmpty()) {
        sides.names = {"A", "B"};
    }
    return sides;
}

Both<int> ksOf(const Sides& sides, const Ratings& ratings) {
    return {kOf(sides.settings[0], ratings), kOf(sides.settings[1], ratings)};
}

} // namespace lacuna
