#pragma once

#include <QStringList>

#include <vector>

namespace lacuna {

/// One of the values that an option takes by name.
struct Choice {
    QString name; ///< On the command line and in files.
    QString label;
    QString help;
};

/// Where `typed` is among `names`, in any letter case. Otherwise throws a UsageError that says there is no
/// such `noun`, and suggests the closest.
int placeOfName(const QStringList& names, const QString& typed, const QString& noun);

/// The same for entries that each have a `name`.
template <typename Entry>
int placeNamed(const std::vector<Entry>& entries, const QString& typed, const QString& noun) {
    QStringList names;
    for (const Entry& entry : entries) {
        names << entry.name;
    }
    return placeOfName(names, typed, noun);
}

} // namespace lacuna
