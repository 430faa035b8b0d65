#include "model/settings/choice.h"

#include "model/core/error.h"
#include "model/core/text.h"

namespace lacuna {

int placeOfName(const QStringList& names, const QString& typed, const QString& noun) {
    constexpr int mostListed = 15;
    const qsizetype place = names.indexOf(typed.toLower());
    if (place < 0) {
        throw UsageError(
            QString("There is no %1 \"%2\".").arg(noun, typed) + suggestion(typed, names) +
            (names.size() <= mostListed ? " The choices are " + listText(names) + '.' : QString()));
    }
    return int(place);
}

} // namespace lacuna
