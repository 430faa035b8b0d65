#include "model/ratings/name_matches.h"

#include <QStringMatcher>

#include <algorithm>

namespace lacuna {

std::vector<NameMatch> namesMatching(const Ratings& ratings, const QString& typed,
                                     const std::vector<Axis>& axes) {
    constexpr int mostMatches = 30;
    const QStringMatcher matcher(typed, Qt::CaseInsensitive);
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    std::vector<NameMatch> matches;
    for (const Axis axis : axes) {
        const Ratings turned = ratings.along(axis);
        const Names& names = turned.users();
        const int withId = names.find(typed).value_or(-1);
        for (int index = 0; index < names.size(); ++index) {
            const QString& label = names.label(index);
            const int rarity = -turned.ofUser(index).size();
            const qsizetype at = matcher.indexIn(label);
            if (index == withId || at >= 0) {
                const bool whole = index == withId || label.size() == typed.size();
                matches.push_back({whole ? 0 : at == 0 ? 1 : 2, rarity, axis, index});
            } else if (words.size() > 1 && std::ranges::all_of(words, [&](const QString& word) {
                           return label.contains(word, Qt::CaseInsensitive);
                       })) {
                matches.push_back({3, rarity, axis, index});
            }
        }
    }
    std::vector<NameMatch> best(std::min<std::size_t>(matches.size(), mostMatches));
    std::ranges::partial_sort_copy(matches, best);
    return best;
}

} // namespace lacuna
