#pragma once

#include "model/io/plan.h"
#include "model/io/read.h"

namespace lacuna {

/// How far the reading of a file got.
struct Preview {
    struct Row {
        qint64 line = 0;
        QStringList cells;
    };

    /// The start of the file.
    std::vector<Row> rows;
    ReadPlan plan;
    /// Empty unless the plan is settled.
    Ratings ratings;
};

/// Reads as readRatings does, but throws nothing for a file's questions and faults: they are in the plan. A
/// list, which may be very long, is given to `showStart` as soon as its first rows and its columns are known.
Preview previewRatings(const Source& source, const ReadOptions& options, const Progress& progress = {},
                       const std::function<void(const Preview&)>& showStart = {});

} // namespace lacuna
