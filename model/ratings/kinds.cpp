#include "model/ratings/kinds.h"

#include "model/core/error.h"
#include "model/core/text.h"

namespace lacuna {

QString nameOf(TableKind kind) {
    return kind == TableKind::Interactions ? "interactions" : "ratings";
}

QString entryNoun(const Ratings& ratings) {
    return nameOf(ratings.kind()).chopped(1);
}

QString entriesText(const Ratings& ratings, qint64 count) {
    return countText(count, entryNoun(ratings));
}

Ratings asOnes(const Ratings& ratings, const Progress& progress) {
    if (ratings.range() == Scale{1, 1}) {
        return ratings;
    }
    std::vector<std::vector<Rating>> batches(1);
    batches[0].reserve(ratings.size());
    ratings.forEach([&](const Rating& rating) { batches[0].push_back({rating.user, rating.item, 1}); },
                    progress);
    return Ratings::fromBatches(ratings.users(), ratings.items(), std::move(batches), progress.silent())
        .as(ratings.kind());
}

QString nothingToPredictText() {
    return "This table holds interactions, so there is no rating to predict: use the Recommend page, or "
           "lacuna-cli recommend.";
}

void requireRatings(const Ratings& ratings) {
    if (ratings.holdsInteractions()) {
        throw DataError(nothingToPredictText());
    }
}

} // namespace lacuna
