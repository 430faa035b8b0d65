#pragma once

#include "model/methods/methods.h"
#include "model/settings/setting.h"

#include <QMap>
#include <QString>

#include <functional>
#include <vector>

namespace lacuna {

const std::vector<Setting>& allSettings();

/// Throws a UsageError for an unknown name.
const Setting& settingNamed(const QString& name);

Settings changed(Settings settings, const SettingValues& values);

/// The values in which `settings` differ from `base`.
SettingValues differences(const Settings& settings, const Settings& base = {});

/// With every setting that has no effect put back to its default, so that equal behaviour compares equal.
Settings effective(const Settings& settings);

/// Whether the method reads this setting, and it has an effect given the others.
bool applies(const Setting& setting, const Settings& settings);

/// A few words for a legend or a table row: "User-based, Method 2".
QString shortName(const Settings& settings);

/// The convention in force, as a sentence in plain words.
QString describe(const Settings& settings, const Ratings& ratings);

QString labelOf(Solver solver);

} // namespace lacuna
