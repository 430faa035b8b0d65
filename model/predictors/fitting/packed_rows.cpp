#include "model/predictors/fitting/packed_rows.h"

#include "model/core/huge_pages.h"
#include "model/core/parallel.h"

#include <algorithm>

namespace lacuna {
namespace {

constexpr std::size_t ratingsPerBand = 1 << 20;

} // namespace

std::vector<int> PackedRows::cuts(int parts) const {
    std::vector<int> cuts(parts + 1, size());
    for (int part = 0; part < parts; ++part) {
        cuts[part] = int(std::ranges::lower_bound(starts, values.size() * part / parts) - starts.begin());
    }
    return cuts;
}

void PackedRows::inRuns(int grain, const Progress& progress,
                        const std::function<void(int, int)>& body) const {
    const std::vector<int> runs = cuts(int(values.size() / grain) + 1);
    parallelFor(int(runs.size()) - 1, [&](int run) {
        progress.check();
        body(runs[run], runs[run + 1]);
    });
}

PackedRows PackedRows::transposed(const std::vector<int>& counts, const Progress& progress) const {
    PackedRows turned;
    RowPacker packer(turned, counts, progress);
    packer.inBands(turned.size(), [&](int begin, int end) {
        for (int index = 0; index < size(); ++index) {
            progress.check();
            const PackedRow row = (*this)[index].within(begin, end);
            for (int at = 0; at < row.count; ++at) {
                packer.put(row.columns[at], index, row.values[at]);
            }
        }
    });
    return turned;
}

RowPacker::RowPacker(PackedRows& rows, const std::vector<int>& counts, const Progress& progress)
    : rows_(rows) {
    for (const int count : counts) {
        rows.starts.push_back(rows.starts.back() + count);
    }
    next_ = rows.starts;
    // Touching fresh memory is slow enough to share out, and to need cancelling.
    const auto grow = [&](auto& entries) {
        entries.reserve(rows.starts.back());
        preferHugePages(entries.data(), entries.capacity() * sizeof(entries[0]));
        while (entries.size() < rows.starts.back()) {
            progress.check();
            entries.resize(std::min(rows.starts.back(), entries.size() + ratingsPerBand));
        }
    };
    parallelFor(2, [&](int which) { which == 0 ? grow(rows.columns) : grow(rows.values); });
}

void RowPacker::inBands(int count, const std::function<void(int begin, int end)>& body) const {
    const int bands = std::min(int(rows_.values.size() / ratingsPerBand) + 1, threadCount());
    parallelRuns(count, std::max(1, (count + bands - 1) / bands), body);
}

} // namespace lacuna
