#include "model/studies/item_line.h"

#include "model/core/text.h"
#include "model/ratings/mention.h"

namespace lacuna {

ItemLines linesOf(const Ranker& ranker, int user, int length, Precision precision, const Progress& progress) {
    const RankedList list = ranker.list(user, {length}, progress);
    const QStringList reasons = ranker.reasons(user, list, progress);
    ItemLines shown{ranker.description()};
    for (const auto& [item, score] : list) {
        shown.lines.push_back({item, openingMention(ranker.ratings(), Axis::Items, item),
                               typesetNumber(score, ranker.decimals(precision.decimals)),
                               reasons[std::ssize(shown.lines)]});
    }
    return shown;
}

} // namespace lacuna
