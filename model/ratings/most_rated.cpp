#include "model/ratings/most_rated.h"

#include <algorithm>
#include <numeric>

namespace lacuna {

std::vector<int> mostRated(const Ratings& ratings, int count, std::optional<int> wanted) {
    std::vector<int> users(ratings.userCount());
    std::iota(users.begin(), users.end(), 0);
    if (ratings.userCount() > count) {
        std::ranges::partial_sort(users, users.begin() + count, {}, [&](int user) {
            return std::pair(-ratings.ofUser(user).count, ratings.users().placeByName(user));
        });
        users.resize(count);
        if (wanted && placeAmong(users, *wanted) < 0) {
            users.back() = *wanted;
        }
    }
    return users;
}

QStringList labelsOf(const Names& names, std::span<const int> indices) {
    QStringList labels;
    for (const int index : indices) {
        labels << names.label(index);
    }
    return labels;
}

int placeAmong(std::span<const int> indices, int index) {
    const auto found = std::ranges::find(indices, index);
    return found == indices.end() ? -1 : int(found - indices.begin());
}

} // namespace lacuna
