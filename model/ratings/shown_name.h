#pragma once

#include <QString>

namespace lacuna {

/// A name that is far longer than `longestName`, as only a workspace can hold, cut to that with an ellipsis.
QString cutToShow(const QString& name);

} // namespace lacuna
