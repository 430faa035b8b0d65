#pragma once

#include "model/io/read_options.h"

#include <QJsonObject>

namespace lacuna {

/// Each option as it would be typed. Those that are about one file only, its lines and its titles, are left
/// out.
QJsonObject readingAsJson(const ReadOptions& options);

/// Throws a UsageError for a value that the option does not take.
ReadOptions readingFromJson(const QJsonObject& json);

} // namespace lacuna
