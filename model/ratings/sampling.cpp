#include "model/ratings/sampling.h"

#include "model/core/random.h"
#include "model/ratings/most_rated.h"

namespace lacuna {
namespace {

/// The users with at least one rating and no more than `mostRatings`, in a seeded order that follows their
/// names.
std::vector<int> shuffledUsers(const Ratings& ratings, int mostRatings) {
    std::vector<int> users;
    std::ranges::copy_if(ratings.users().byName(), std::back_inserter(users), [&](int user) {
        return !ratings.ofUser(user).empty() && ratings.ofUser(user).size() <= mostRatings;
    });
    Random(1).shuffle(users);
    return users;
}

std::vector<int> firstInTableOrder(std::vector<int> indices, int most) {
    indices.resize(std::min<std::size_t>(indices.size(), most));
    std::ranges::sort(indices);
    return indices;
}

} // namespace

std::vector<int> sampleOfUsers(const Ratings& ratings, int most) {
    return firstInTableOrder(shuffledUsers(ratings, ratings.itemCount()), most);
}

std::vector<int> mostRatedItems(const Ratings& ratings, int most) {
    const int count = std::min(most, ratings.activeItemCount());
    return firstInTableOrder(mostRated(ratings.transposed(), count), count);
}

TableSample sampleForTesting(const Ratings& ratings, const Progress& progress) {
    constexpr int mostItems = 5000;
    if (ratings.size() <= mostRatingsTested) {
        return {ratings};
    }
    const std::vector<int> users = sampleOfUsers(
        ratings, std::max(2, int(ratings.activeUserCount() * mostRatingsTested / 2 / ratings.size())));
    const std::vector<int> items = mostRatedItems(ratings, mostItems);
    return {ratings.picked(users, items, progress), users, items};
}

std::vector<Cell> sampleOfMissingCells(const Ratings& ratings, int most) {
    const int users = ratings.activeUserCount();
    // A square block needs the fewest rankings of neighbours, whichever way a method looks.
    const int width = missingCellCount(ratings) > most ? std::max(int(std::sqrt(most)), most / users) : most;
    const std::vector<int> items = firstInTableOrder(shuffledUsers(ratings.transposed(), users - 1), width);
    std::vector<Cell> cells;
    for (const int user : shuffledUsers(ratings, ratings.itemCount())) {
        std::vector<int> unrated;
        std::ranges::set_difference(items, ratings.ofUser(user).columns(), std::back_inserter(unrated));
        if (std::ssize(cells) + std::ssize(unrated) > most) {
            break;
        }
        for (const int item : unrated) {
            cells.push_back({user, item});
        }
    }
    std::ranges::sort(cells);
    return cells;
}

qint64 missingCellCount(const Ratings& ratings) {
    return qint64(ratings.activeUserCount()) * ratings.activeItemCount() - ratings.size();
}

} // namespace lacuna
