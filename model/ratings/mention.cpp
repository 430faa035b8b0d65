#include "model/ratings/mention.h"

#include "model/core/text.h"

#include <algorithm>
#include <cmath>

namespace lacuna {
namespace {

QString withNounIfNumber(const Ratings& ratings, Axis axis, int index, const QString& noun) {
    const QString& label = (axis == Axis::Users ? ratings.users() : ratings.items()).label(index);
    return std::ranges::all_of(label, [](QChar letter) { return letter.isDigit(); }) ? noun + ' ' + label
                                                                                     : label;
}

} // namespace

QString mention(const Ratings& ratings, Axis axis, int index) {
    return withNounIfNumber(ratings, axis, index, nounFor(axis));
}

QString openingMention(const Ratings& ratings, Axis axis, int index) {
    return withNounIfNumber(ratings, axis, index, axis == Axis::Users ? "User" : "Item");
}

int decimalsFor(const Ratings& ratings, int usual) {
    const auto [low, high] = ratings.range();
    return decimalsFor(high > low ? high - low : std::abs(high), usual);
}

} // namespace lacuna
