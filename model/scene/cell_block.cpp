#include "model/scene/cell_block.h"

#include "model/core/text.h"
#include "model/io/read.h"
#include "model/scene/structure.h"

#include <algorithm>

namespace lacuna {
namespace {

Ratings withRealChanges(const Ratings& ratings, std::vector<CellEdit> edits) {
    for (CellEdit& edit : edits) {
        if (ratings.holdsInteractions() && edit.value && *edit.value <= 0) {
            if (*edit.value < 0) {
                throw DataError("A count of interactions cannot be negative.");
            }
            edit.value.reset();
        }
    }
    std::erase_if(edits, [&](const CellEdit& edit) { return ratings.at(edit.cell) == edit.value; });
    return edits.empty() ? ratings : ratings.with(std::move(edits));
}

bool readsAsName(const QString& cell) {
    try {
        readRating(cell);
        return false;
    } catch (const DataError&) {
        return std::ranges::any_of(cell, [](QChar letter) { return letter.isLetter(); });
    }
}

/// Adds users or items until `places` has `needed` of them.
Ratings withRoom(const Ratings& ratings, Axis axis, std::vector<int>& places, int needed) {
    const int lacking = needed - int(places.size());
    for (int added = 0; added < lacking; ++added) {
        places.push_back(ratings.along(axis).userCount() + added);
    }
    return withAdded(ratings, axis, lacking);
}

} // namespace

QString blockText(const Ratings& ratings, const CellBlock& block) {
    QString text;
    for (const int user : block.users) {
        for (const int item : block.items) {
            if (const auto value = ratings.at({user, item})) {
                text += exactText(*value);
            }
            text += item == block.items.back() ? '\n' : '\t';
        }
    }
    return text;
}

Ratings withFilled(const Ratings& ratings, const CellBlock& block, std::optional<double> value) {
    std::vector<CellEdit> edits;
    for (const int user : block.users) {
        for (const int item : block.items) {
            edits.push_back({{user, item}, value});
        }
    }
    return withRealChanges(ratings, std::move(edits));
}

int widthOf(const std::vector<QStringList>& cells) {
    return cells.empty() ? 0 : int(std::ranges::max_element(cells, {}, &QStringList::size)->size());
}

bool hasNames(const std::vector<QStringList>& cells) {
    if (cells.size() < 2 || cells[1].size() < 2) {
        return false;
    }
    const auto startsWithName = [](const QStringList& row) { return readsAsName(row.value(0)); };
    return std::ranges::count_if(cells[0], readsAsName) > 1 ||
           std::ranges::count_if(cells, startsWithName) > 1;
}

Ratings withPasted(const Ratings& ratings, CellBlock room, const std::vector<QStringList>& cells) {
    const Ratings grown = withRoom(withRoom(ratings, Axis::Users, room.users, int(cells.size())), Axis::Items,
                                   room.items, widthOf(cells));
    std::vector<CellEdit> edits;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        for (int column = 0; column < cells[row].size(); ++column) {
            edits.push_back({{room.users[row], room.items[column]}, readRating(cells[row][column])});
        }
    }
    return withRealChanges(grown, std::move(edits));
}

} // namespace lacuna
