#pragma once

#include <QStringList>

namespace lacuna {

/// A secret. Without one, anyone with the class list could work out who is who.
using StandInKey = quint64;

/// A distinct name such as "Brisk Otter" for each id. It depends only on the id and the key, except that the
/// second to draw a name is "Brisk Otter 2".
QStringList standInsFor(const QStringList& ids, StandInKey key);

} // namespace lacuna
