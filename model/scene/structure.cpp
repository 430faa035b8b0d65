#include "model/scene/structure.h"

#include "model/core/error.h"
#include "model/io/text/cell_values.h"
#include "model/scene/options.h"

#include <numeric>

namespace lacuna {
namespace {

Ratings withNamesAlong(const Ratings& ratings, Axis axis, const Names& names) {
    const Ratings turned = ratings.along(axis);
    return turned.withNames(names, turned.items()).along(axis);
}

} // namespace

Ratings blankTable(int users, int items) {
    return withAdded(withAdded(Ratings(), Axis::Users, users), Axis::Items, items);
}

Scene newTableScene() {
    Scene scene{.title = "New table", .ratings = blankTable(6, 6)};
    option::tableFilled.to(false).applyTo(scene);
    return scene;
}

Ratings withAdded(const Ratings& ratings, Axis axis, int count) {
    if (count <= 0) {
        return ratings;
    }
    const Names names = ratings.along(axis).users();
    QStringList added;
    for (int number = names.size() + 1; added.size() < count; ++number) {
        const QString id = QString(axis == Axis::Users ? "User %1" : "Item %1").arg(number);
        if (!names.revealed().find(id)) {
            added << id;
        }
    }
    return withNamesAlong(ratings, axis, names.appended(added));
}

Ratings withAdded(const Ratings& ratings, Axis axis, const QString& id) {
    const Names names = ratings.along(axis).users();
    return names.revealed().find(id) ? ratings : withNamesAlong(ratings, axis, names.appended({id}));
}

Ratings withRenamed(const Ratings& ratings, Axis axis, int index, const QString& name) {
    const Names names = ratings.along(axis).users();
    if (names.isHidden()) {
        throw DataError("Show the names before you change one.");
    }
    const QString tidy = cleanName(name).simplified();
    checkNameLength(tidy);
    if (tidy.isEmpty()) {
        throw DataError("A name cannot be blank.");
    }
    QStringList ids = names.ids();
    QStringList titles = names.titles();
    if (!titles.value(index).isEmpty()) {
        titles[index] = tidy;
    } else if (names.find(tidy).value_or(index) == index) {
        ids[index] = tidy;
    } else {
        throw DataError(QString("Another %1 is already called \"%2\".").arg(nounFor(axis), tidy));
    }
    return withNamesAlong(ratings, axis, Names(ids, titles));
}

Ratings withRemoved(const Ratings& ratings, Axis axis, std::span<const int> indices,
                    const Progress& progress) {
    const Ratings turned = ratings.along(axis);
    std::vector<int> kept(turned.userCount());
    std::iota(kept.begin(), kept.end(), 0);
    for (const int index : indices) {
        kept[index] = -1;
    }
    std::erase(kept, -1);
    std::vector<int> others(turned.itemCount());
    std::iota(others.begin(), others.end(), 0);
    return axis == Axis::Users ? ratings.picked(kept, others, progress)
                               : ratings.picked(others, kept, progress);
}

Ratings withStandIns(const Ratings& ratings, Axis people, std::optional<StandInKey> key) {
    const Names names = ratings.along(people).users();
    if (names.isHidden() == key.has_value() && !ratings.along(people).items().isHidden()) {
        return ratings;
    }
    const Ratings turned = ratings.along(people);
    return turned.withNames(key ? names.hidden(*key) : names.revealed(), turned.items().revealed())
        .along(people);
}

} // namespace lacuna
