#pragma once

#include "model/io/table/odd_lines.h"
#include "model/io/text/text_stream.h"
#include "model/ratings/ratings.h"

namespace lacuna {

struct ListContents {
    Ratings ratings;
    /// How many lines repeated a pair of user and item.
    qint64 repeats = 0;
    OddLines odd;
    /// Those that were read as missing.
    QSet<QString> phrases;
};

ListContents readList(TextStream& stream, const ReadPlan& plan, const ReadOptions& options,
                      const Progress& progress);

} // namespace lacuna
