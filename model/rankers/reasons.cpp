#include "model/rankers/reasons.h"

#include "model/core/text.h"
#include "model/ratings/mention.h"

#include <algorithm>

namespace lacuna {

void sortContributions(std::vector<Contribution>& contributions, const Names& names) {
    std::ranges::sort(contributions, {}, [&](const Contribution& part) {
        return std::pair(-float(part.amount), names.placeByName(part.index));
    });
}

QString popularityReason(const Ratings& ratings, int item) {
    const int count = ratings.ofItem(item).count;
    return QString("%1 by %2, %3 of all")
        .arg(ratings.holdsInteractions() ? "Chosen" : "Rated", countText(count, "user"),
             percentText(double(count) / ratings.activeUserCount()));
}

QString reasonFromItems(const Ratings& ratings, Cell cell, const Liking& liking,
                        std::vector<Contribution> contributions) {
    std::erase_if(contributions, [&](const Contribution& part) {
        return part.amount <= 0 || part.index == cell.item ||
               liking.strength(*ratings.at({cell.user, part.index})) == 0;
    });
    if (contributions.empty()) {
        return "Nothing of yours points to it. " + popularityReason(ratings, cell.item);
    }
    sortContributions(contributions, ratings.items());
    // A lukewarm rating adds a little too, but it is a reason only if there is no better.
    const auto isLiked = [&](const Contribution& part) {
        return liking.isLiked(*ratings.at({cell.user, part.index}));
    };
    const bool anyLiked = std::ranges::any_of(contributions, isLiked);
    QStringList names;
    for (const Contribution& part : contributions) {
        if (names.size() < 2 && isLiked(part) == anyLiked) {
            names << mention(ratings, Axis::Items, part.index);
        }
    }
    const QString verb = ratings.holdsInteractions() ? "chose" : anyLiked ? "liked" : "rated";
    return QString("Because you %1 %2").arg(verb, listText(names));
}

void addAbridged(Step& step, Listing listing, const QString& noun) {
    constexpr int mostRows = 10;
    const qint64 count = std::ssize(listing.rows);
    listing.rows.resize(std::min<std::size_t>(listing.rows.size(), mostRows));
    if (!listing.rows.empty()) {
        step.lines.emplace_back(std::move(listing));
    }
    if (count > mostRows) {
        step.say(QString("These add most, of %1 in all.").arg(countText(count, noun)));
    }
}

} // namespace lacuna
