#pragma once

#include "model/io/table/odd_lines.h"
#include "model/io/text/text_stream.h"
#include "model/ratings/ratings.h"

namespace lacuna {

/// What the lines of a list hold, in the order of the file.
struct ListCells {
    Names users;
    Names items;
    std::vector<std::vector<Rating>> batches;
    qint64 size = 0;
    OddLines odd;
    /// Those that were read as missing.
    QSet<QString> phrases;
};

struct ListContents {
    Ratings ratings;
    /// How many lines repeated a pair of user and item.
    qint64 repeats = 0;
};

ListCells readList(TextStream& stream, const ReadPlan& plan, const ReadOptions& options,
                   const Progress& progress);

/// The ratings that a finished plan finds in them.
ListContents listRatings(ListCells cells, const ReadPlan& plan, const ReadOptions& options,
                         const Progress& progress);

} // namespace lacuna
