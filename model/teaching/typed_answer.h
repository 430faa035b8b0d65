#pragma once

#include <QString>

#include <optional>

namespace lacuna {

/// The number that a student means: "3,5", "7/2", "3 1/2", "D = (3+5+1+1)/4", "about 1/(1+√14)". Nothing if
/// any of it could mean something else.
std::optional<double> readAnswer(const QString& typed);

} // namespace lacuna
