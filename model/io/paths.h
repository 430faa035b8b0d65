#pragma once

#include <QString>

#include <optional>

namespace lacuna {

/// Whether both lead to one file, by whatever links. It need not exist yet.
bool isSameFile(const QString& a, const QString& b);

/// Whether something is there, and once links are followed it is not in `folder` or below it.
bool liesOutside(const QString& path, const QString& folder);

/// The open stream that a path such as "-", /dev/stdout or /dev/fd/3 stands for when it is written.
std::optional<int> descriptorNamedBy(const QString& path);

} // namespace lacuna
