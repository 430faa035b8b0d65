#pragma once

#include "model/ratings/rating.h"

#include <QString>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lacuna {

/// How a column spells its times.
struct TimeStyle {
    /// Empty if no date shows whether the day or the month comes first. The day is then taken to.
    std::optional<bool> dayFirst;
    /// Numbers count days, as a spreadsheet's do.
    bool days = false;
};

/// Reads seconds, milliseconds or finer since 1970, or a date with perhaps a time of day and a zone.
std::optional<Time> timeIn(std::string_view cell, const TimeStyle& style);

/// What these cells show of their style.
TimeStyle timeStyleOf(const std::vector<std::string>& cells);

/// Whether it is a date in either order, or what a spreadsheet shows of one: "04-May".
bool isDate(const QString& cell);

} // namespace lacuna
