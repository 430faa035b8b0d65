#pragma once

#include "model/io/planning/missing_codes.h"

namespace lacuna {

/// The columns of a table that hold numbers, and would be its items.
struct NumberColumns {
    QStringList headings;
    std::vector<ValueTally> tallies;
    int rows = 0;
    std::function<std::optional<double>(int row, int place)> at;
};

struct OddColumns {
    /// In the NumberColumns.
    std::vector<int> places;
    /// What they seem to hold: "ranks".
    QString reason;
};

/// Those that seem to hold something other than ratings: a questionnaire, ranks or tick boxes.
std::vector<OddColumns> findOddColumns(const NumberColumns& columns);

} // namespace lacuna
