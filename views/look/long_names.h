#pragma once

#include <QFont>
#include <QFontMetrics>
#include <QSize>
#include <QStringList>

namespace lacuna {

/// Each name cut to this width. Those that would then read the same lose their middles, not their ends.
QStringList elidedApart(const QStringList& names, const QFontMetrics& metrics, int width);

/// Lets a wrapped label break inside a very long word, which it would otherwise clip.
QString breakable(const QString& text);

/// Wrapped to the box, with the last line that fits cut short.
QString wrappedName(const QString& name, const QFont& font, QSize room);

} // namespace lacuna
