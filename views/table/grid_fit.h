#pragma once

#include "model/ratings/ratings.h"

#include <QSize>

namespace lacuna {

/// The sizes at which a table is drawn, in pixels.
struct GridFit {
    /// How one side's names are written.
    struct Header {
        /// The width of the users' names, or the height of the items'.
        int depth = 0;
        int typeSize = 1;
        /// They read upwards, as the columns are too narrow for a word.
        bool turned = false;

        bool operator==(const Header&) const = default;
    };

    QSize cell;
    /// How many columns and rows show at once.
    QSize shown;
    Header users;
    Header items;

    bool operator==(const GridFit&) const = default;
};

/// The fewest columns and rows that a table opens with, if it has them and they can be read.
inline constexpr QSize fewestCellsShown(15, 20);
inline constexpr int smallestType = 9;

/// Cells shrink before they scroll, and where they must scroll they tile the room exactly. Each step of
/// `zoom` makes them a quarter larger, within limits. A scroll bar takes `barWidth` from the room.
GridFit fitGrid(const Ratings& ratings, QSize room, int barWidth, int zoom = 0);

/// The largest type that a row of this height can hold.
int typeSizeWithin(int rowHeight);

/// The room that a neighbour's rank takes beside a name.
int badgeWidth(int typeSize);

} // namespace lacuna
