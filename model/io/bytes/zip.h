#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace lacuna {

/// A zip archive of files, each given by its name and its bytes.
QByteArray zipOf(const std::vector<std::pair<QString, QByteArray>>& files);

} // namespace lacuna
