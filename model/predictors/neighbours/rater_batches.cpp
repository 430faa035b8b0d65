#include "model/predictors/neighbours/rater_batches.h"

#include "model/similarity/panel_kernel.h"

#include <algorithm>
#include <utility>

namespace lacuna {
namespace {

struct RaterDemand {
    int busiestColumn = 0;
    int group = 0;
    /// No fewer than the rows that rated one of the group's columns.
    int raters = 0;

    auto operator<=>(const RaterDemand&) const = default;
};

/// Groups that share their busiest column come together.
std::vector<RaterDemand> raterDemands(const CellGroups& groups, const Ratings& oriented) {
    std::vector<RaterDemand> demands(groups.rows().size());
    for (int group = 0; RaterDemand & demand : demands) {
        demand.group = group++;
        int most = 0;
        for (const int place : groups.places(demand.group)) {
            const int column = groups.columnAt(place);
            const int count = oriented.ofItem(column).count;
            demand.raters = std::min(demand.raters + count, oriented.userCount());
            if (demand.raters == oriented.userCount()) {
                demand.busiestColumn = -1; // It may need everyone, like the others of its kind.
                break;
            }
            demand.busiestColumn = count > most ? column : demand.busiestColumn;
            most = std::max(most, count);
        }
    }
    std::ranges::sort(demands);
    return demands;
}

} // namespace

std::vector<RaterBatch> raterBatches(const CellGroups& groups, const Ratings& oriented,
                                     const Progress& progress) {
    std::vector<RaterBatch> batches(1);
    // The number, from 1, of the last batch that took each in.
    std::vector<std::size_t> batchOfRow(oriented.userCount());
    std::vector<std::size_t> batchOfColumn(oriented.itemCount());
    const auto addRaters = [&](int column) {
        if (std::exchange(batchOfColumn[column], batches.size()) != batches.size()) {
            for (const int rater : oriented.ofItem(column).columns()) {
                if (std::exchange(batchOfRow[rater], batches.size()) != batches.size()) {
                    batches.back().raters.push_back(rater);
                }
            }
        }
    };
    std::size_t needed = 0;
    for (const RaterDemand& demand : raterDemands(groups, oriented)) {
        progress.check();
        // A batch ends with a full panel, once half its comparisons would be wasted.
        const std::size_t rows = batches.back().groups.size();
        if (rows % panelWidth == 0 && rows * batches.back().raters.size() > 2 * needed) {
            batches.emplace_back();
            needed = 0;
        }
        batches.back().groups.push_back(demand.group);
        needed += demand.raters;
        for (const int place : groups.places(demand.group)) {
            if (std::ssize(batches.back().raters) == oriented.activeUserCount()) {
                break;
            }
            addRaters(groups.columnAt(place));
        }
    }
    for (RaterBatch& batch : batches) {
        progress.check();
        std::ranges::sort(batch.raters, {}, [&](int row) { return oriented.users().placeByName(row); });
    }
    return batches;
}

} // namespace lacuna
