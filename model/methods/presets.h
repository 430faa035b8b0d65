#pragma once

#include "model/settings/setting.h"

namespace lacuna {

/// The neighbour conventions of a textbook or a library.
struct Preset {
    QString name;
    QString label;
    SettingValues values;
    /// What the source does differently when it compares items.
    SettingValues itemValues;
};

const std::vector<Preset>& allPresets();

/// Throws a UsageError for an unknown name.
const Preset& presetNamed(const QString& name);

/// The preset's conventions. Item-based stays item-based; any other method becomes user-based.
Settings withPreset(const Settings& settings, const Preset& preset);

/// The first preset whose conventions these are, whatever k is; or null.
const Preset* presetInForce(const Settings& settings);

} // namespace lacuna
