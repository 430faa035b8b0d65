#include "model/predictors/fitting/standard_table.h"

#include "model/core/error.h"
#include "model/core/huge_pages.h"
#include "model/core/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lacuna {
namespace {

constexpr int ratingsPerPackingRun = 1 << 16;
constexpr std::size_t ratingsPerBand = 1 << 20;

/// Fills rows whose lengths are known. Each row's ratings must be put by one thread, in order of column.
class RowPacker {
public:
    RowPacker(PackedRows& rows, const std::vector<int>& counts, const Progress& progress) : rows_(rows) {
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

    void put(int row, int column, float value) {
        const std::size_t at = next_[row]++;
        rows_.columns[at] = column;
        rows_.values[at] = value;
    }

    /// Calls `body` on all threads, with bands that cover the numbers below `count`. Each band costs a search
    /// of every source row, so a small table gets only one.
    void inBands(int count, const std::function<void(int begin, int end)>& body) const {
        const int bands = std::min(int(rows_.values.size() / ratingsPerBand) + 1, threadCount());
        parallelRuns(count, (count + bands - 1) / bands, body);
    }

private:
    PackedRows& rows_;
    std::vector<std::size_t> next_;
};

/// The mean of `term` over all values, added up in a fixed order.
template <typename Term>
double meanOverPacked(const PackedRows& rows, const Progress& progress, Term term) {
    std::vector<double> sums(rows.size());
    rows.inRuns(ratingsPerPackingRun, progress, [&](int begin, int end) {
        for (int index = begin; index < end; ++index) {
            const PackedRow row = rows[index];
            sums[index] = std::transform_reduce(row.values, row.values + row.count, 0.0, std::plus(), term);
        }
    });
    return std::accumulate(sums.begin(), sums.end(), 0.0) / double(rows.values.size());
}

} // namespace

InnerIds::InnerIds(const Ratings& ratings) : placeOf(ratings.userCount(), -1) {
    for (const int user : ratings.users().byName()) {
        if (!ratings.ofUser(user).empty()) {
            placeOf[user] = size();
            indexAt.push_back(user);
            counts.push_back(ratings.ofUser(user).count);
        }
    }
}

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

StandardTable::StandardTable(const Ratings& ratings, bool centred, const Progress& progress)
    : standard{InnerIds(ratings), InnerIds(ratings.transposed())} {
    if (ratings.empty()) {
        throw DataError("There are no ratings to fit.");
    }
    // The range brings every rating within ±1 first. Unlike a mean, it is exact in any order.
    const auto [low, high] = ratings.range();
    const double middle = centred ? std::midpoint(low, high) : 0;
    const double reach = std::max(std::abs(low - middle), std::abs(high - middle));
    RowPacker packer(byUser, standard.users.counts, progress);
    packer.inBands(ratings.userCount(), [&](int begin, int end) {
        for (int item = 0; item < standard.items.size(); ++item) {
            progress.check();
            const SparseRow& raters = ratings.ofItem(standard.items.indexAt[item]);
            auto at = int(std::ranges::lower_bound(raters.columns(), begin) - raters.columns().begin());
            for (; at < raters.count && raters.columnData[at] < end; ++at) {
                packer.put(standard.users.placeOf[raters.columnData[at]], item,
                           reach > 0 ? float((raters.valueData[at] - middle) / reach) : 0);
            }
        }
    });

    const double mean = centred ? meanOverPacked(byUser, progress, [](double value) { return value; }) : 0;
    const double deviation = std::sqrt(
        meanOverPacked(byUser, progress, [mean](double value) { return (value - mean) * (value - mean); }));
    const double stretch = deviation > 0 ? 1 / deviation : 0;
    byUser.inRuns(ratingsPerPackingRun, progress, [&](int begin, int end) {
        for (std::size_t at = byUser.starts[begin]; at < byUser.starts[end]; ++at) {
            byUser.values[at] = float((byUser.values[at] - mean) * stretch);
        }
    });
    standard.centre = middle + reach * mean;
    standard.unit = reach * deviation;
}

PackedRows StandardTable::byItem(const Progress& progress) const {
    PackedRows rows;
    RowPacker packer(rows, standard.items.counts, progress);
    packer.inBands(rows.size(), [&](int begin, int end) {
        for (int user = 0; user < byUser.size(); ++user) {
            progress.check();
            const PackedRow row = byUser[user].within(begin, end);
            for (int at = 0; at < row.count; ++at) {
                packer.put(row.columns[at], user, row.values[at]);
            }
        }
    });
    return rows;
}

} // namespace lacuna
