#include "model/studies/recommend/person.h"

#include "model/core/text.h"
#include "model/rankers/liking.h"
#include "model/ratings/mention.h"
#include "model/ratings/name_matches.h"
#include "model/studies/shown_model.h"

namespace lacuna {
namespace {

const QString myName = "Me";

/// Puts in place of each score what became of the item among the ratings that `train` lacks.
void markHits(ItemLines& list, const Scene& scene, const Ratings& train) {
    const int user = scene.selection->user;
    const Liking liking(scene.ratings, scene.settings.scale);
    int hits = 0;
    for (ItemLine& line : list.lines) {
        const std::optional<double> rating = scene.ratings.at({user, line.item});
        const bool hit = rating && liking.isLiked(*rating);
        hits += hit ? 1 : 0;
        line.colour = hit ? ColourRole::Good : ColourRole::Muted;
        line.value = !rating                             ? QString()
                     : scene.ratings.holdsInteractions() ? "✓ hit"
                                                         : (hit ? "✓ rated " : "rated ") + shortText(*rating);
    }
    int hidden = 0;
    scene.ratings.forEachOf(user, [&](const Rating& rating) {
        hidden += liking.isLiked(rating.value) && !train.at(rating.cell()) ? 1 : 0;
    });
    list.caption =
        hidden == 0 ? "Nothing that this user likes is held out."
                    : QString("Finds %1 of the %2 held out.").arg(countText(hits), countText(hidden, "like"));
}

/// The user's items, best rated first, and then the most popular.
std::vector<int> favouritesOf(const Ratings& ratings, int user) {
    const SparseRow& row = ratings.ofUser(user);
    std::vector<int> items(row.columns().begin(), row.columns().end());
    std::ranges::sort(items, {}, [&](int item) {
        return std::tuple(-*row.at(item), -ratings.ofItem(item).count, ratings.items().placeByName(item));
    });
    return items;
}

} // namespace

ItemLines listOf(const Scene& scene, int place, StudyCache& cache, const Progress& progress) {
    const auto ranker = rankerOnShow(scene, place, cache, progress);
    ItemLines shown = linesOf(*ranker, scene.selection->user, option::recommendLength.of(scene),
                              scene.precision, progress.silent());
    // The working says how each score is made, so the reasons get the room.
    shown.caption.clear();
    if (option::recommendHeldOut.of(scene)) {
        markHits(shown, scene, ranker->ratings());
    }
    return shown;
}

QString tastesText(const Scene& scene) {
    const Ratings& ratings = scene.ratings;
    const int user = scene.selection->user;
    const Liking liking(ratings, scene.settings.scale);
    const bool me = findMe(ratings) == user;
    const QString who = me ? "You" : openingMention(ratings, Axis::Users, user);
    std::vector<int> liked = favouritesOf(ratings, user);
    std::erase_if(liked, [&](int item) { return !liking.isLiked(*ratings.at({user, item})); });
    if (liked.empty()) {
        return (who + (me ? " like" : " likes") + " nothing yet. " + liking.rule()).trimmed();
    }
    QStringList names;
    for (const int item : std::span(liked).first(liked.size() > 4 ? 3 : liked.size())) {
        names << mention(ratings, Axis::Items, item);
    }
    if (const qint64 more = std::ssize(liked) - names.size(); more > 0) {
        names << countText(more) + " more";
    }
    return who +
           (ratings.holdsInteractions() ? " chose "
            : me                        ? " like "
                                        : " likes ") +
           listText(names) + '.';
}

std::optional<int> findMe(const Ratings& ratings) {
    return ratings.users().revealed().find(myName);
}

Edit addingMe() {
    return {.kind = Edit::Kind::Add, .name = "Add me", .text = myName};
}

std::vector<double> starValues(const Scene& scene) {
    if (scene.ratings.holdsInteractions()) {
        return {1};
    }
    const auto [low, high] = scene.settings.scale.value_or(scene.ratings.range());
    // Whole numbers, unless the scale is too short to have any between its ends.
    const bool whole = high - low >= 1;
    std::vector<double> values;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const double value = std::lerp(low, high, share);
        values.push_back(std::clamp(roundHalfUp(value, whole ? 0 : decimalsFor(scene.ratings)), low, high));
    }
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

std::vector<int> itemsToRate(const Scene& scene, const QString& typed) {
    constexpr int mostSuggested = 50;
    std::vector<int> items;
    if (!typed.isEmpty()) {
        std::ranges::transform(namesMatching(scene.ratings, typed, {Axis::Items}), std::back_inserter(items),
                               &NameMatch::index);
        return items;
    }
    items = favouritesOf(scene.ratings, scene.selection->user);
    std::ranges::transform(rankByPopularity(scene.ratings)->list(scene.selection->user, {mostSuggested}),
                           std::back_inserter(items), &RankedItem::item);
    return items;
}

} // namespace lacuna
