#pragma once

#include <QJsonObject>

namespace lacuna {

/// A page with controls fit for a finger. Its script finds `data` under that name.
QString interactivePage(const QString& title, const QString& body, const QJsonObject& data,
                        const QString& script);

} // namespace lacuna
