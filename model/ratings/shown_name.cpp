#include "model/ratings/shown_name.h"

#include "model/ratings/names.h"

namespace lacuna {

QString cutToShow(const QString& name) {
    constexpr int roomForANumber = 12; // "Sam (2)".
    if (name.size() <= longestName + roomForANumber) {
        return name;
    }
    return name.left(longestName - (name[longestName - 1].isLowSurrogate() ? 2 : 1)) + "…";
}

} // namespace lacuna
