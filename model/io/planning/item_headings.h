#pragma once

#include <QStringList>

namespace lacuna {

/// Where most headings are rows of a form's grid questions, as "Rate these films [Alien]" is, the row that
/// each names, or a blank for any other heading. Otherwise nothing.
QStringList gridRowsIn(const QStringList& headings);

/// The headings without their grid's question, or else without the wording that they all start with.
QStringList withoutSharedWording(const QStringList& headings);

} // namespace lacuna
