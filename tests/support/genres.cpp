#include "tests/support/genres.h"

#include "model/core/random.h"
#include "tests/support/tables.h"

namespace lacuna::test {

Ratings plantedGenres(int users, int items, int seed) {
    Random random(seed);
    const Ratings named = randomTable(users, items, 0.1, seed);
    std::vector<Rating> ratings;
    for (const Cell cell : allCells(named)) {
        const bool own = cell.user % genreCount == cell.item % genreCount;
        if (random.uniform() < (own ? 0.8 : 0.15) / (1 + 3.0 * cell.item / items)) {
            ratings.push_back({cell.user, cell.item, double((own ? 3 : 1) + random.below(own ? 3 : 4))});
        }
    }
    return {named.users(), named.items(), ratings};
}

} // namespace lacuna::test
