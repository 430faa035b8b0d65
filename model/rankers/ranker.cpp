#include "model/rankers/ranker.h"

#include "model/core/error.h"
#include "model/ratings/mention.h"

#include <algorithm>

namespace lacuna {

Ranker::Ranker(const Ratings& ratings) : ratings_(ratings) {
    if (ratings.empty()) {
        throw DataError("There are no ratings to recommend from.");
    }
}

Explanation Ranker::blankWorking(Cell cell) const {
    return {openingMention(ratings_, Axis::Users, cell.user) + " · " +
            openingMention(ratings_, Axis::Items, cell.item)};
}

int Ranker::usersAtOnce() const {
    constexpr int mostCells = 2'000'000;
    return std::max(1, mostCells / ratings_.itemCount());
}

} // namespace lacuna
