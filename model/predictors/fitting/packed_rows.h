#pragma once

#include "model/core/progress.h"
#include "model/predictors/fitting/float_rows.h"

#include <functional>

namespace lacuna {

/// Sparse rows, end to end.
struct PackedRows {
    int size() const { return int(starts.size()) - 1; }
    PackedRow operator[](int row) const {
        return {columns.data() + starts[row], values.data() + starts[row],
                int(starts[row + 1] - starts[row])};
    }

    /// Shares the rows among threads, in runs of about `grain` ratings that do not depend on their number.
    void inRuns(int grain, const Progress& progress,
                const std::function<void(int begin, int end)>& body) const;

    /// Where each of `parts` runs with about as many ratings begins, and where the last ends.
    std::vector<int> cuts(int parts) const;

    /// `counts` says how many entries each column has.
    PackedRows transposed(const std::vector<int>& counts, const Progress& progress) const;

    std::vector<std::size_t> starts{0};
    std::vector<int> columns;
    std::vector<float> values;
};

/// Fills rows whose lengths are known. Each row's entries must be put by one thread, in order of column.
class RowPacker {
public:
    RowPacker(PackedRows& rows, const std::vector<int>& counts, const Progress& progress);

    void put(int row, int column, float value) {
        const std::size_t at = next_[row]++;
        rows_.columns[at] = column;
        rows_.values[at] = value;
    }

    /// Calls `body` on all threads, with bands that cover the numbers below `count`. Each band costs a search
    /// of every source row, so a small table gets only one.
    void inBands(int count, const std::function<void(int begin, int end)>& body) const;

private:
    PackedRows& rows_;
    std::vector<std::size_t> next_;
};

} // namespace lacuna
