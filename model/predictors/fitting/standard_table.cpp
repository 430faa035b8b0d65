#include "model/predictors/fitting/standard_table.h"

#include "model/core/error.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lacuna {
namespace {

constexpr int ratingsPerPackingRun = 1 << 16;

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

} // namespace lacuna
