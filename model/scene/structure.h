#pragma once

#include "model/scene/scene.h"

// Edits to the users and items of a table. Each gives a new snapshot.
namespace lacuna {

/// A table with no ratings, of "User 1", "User 2"... and "Item 1", "Item 2"...
Ratings blankTable(int users, int items);

/// A blank table to type into. Its gaps stay blank, so that only what was typed shows.
Scene newTableScene();

/// With `count` empty users or items at the end, under numbered names that are not yet taken.
Ratings withAdded(const Ratings& ratings, Axis axis, int count);

/// With one empty user or item at the end, unless there is one of that name already.
Ratings withAdded(const Ratings& ratings, Axis axis, const QString& id);

/// Changes the title of one that has a title, and otherwise its id. Throws a DataError if the name is blank,
/// too long or the id of another, or if the names are hidden.
Ratings withRenamed(const Ratings& ratings, Axis axis, int index, const QString& name);

Ratings withRemoved(const Ratings& ratings, Axis axis, std::span<const int> indices,
                    const Progress& progress = {});

/// With these names hidden and no others; or, with no key, none. The same snapshot if that is so already.
Ratings withStandIns(const Ratings& ratings, Axis people, std::optional<StandInKey> key);

} // namespace lacuna
