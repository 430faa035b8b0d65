#include "model/predictors/simple/slope_one.h"

#include "model/core/parallel.h"
#include "model/predictors/cell_groups.h"
#include "model/ratings/mention.h"
#include "model/ratings/paired_rows.h"

namespace lacuna {
namespace {

/// One row's ratings less another's, over the columns that they share.
struct SlopeGap {
    double total = 0;
    double count = 0;
};

void findGaps(const Ratings& oriented, int row, std::vector<SlopeGap>& gaps) {
    gaps.assign(oriented.userCount(), {});
    const SparseRow& own = oriented.ofUser(row);
    for (int place = 0; place < own.count; ++place) {
        const SparseRow column = oriented.ofItem(own.columnData[place]);
        const double rating = own.valueData[place];
        for (int other = 0; other < column.count; ++other) {
            SlopeGap& gap = gaps[column.columnData[other]];
            gap = {gap.total + (rating - column.valueData[other]), gap.count + 1};
        }
    }
    gaps[row] = {};
}

class SlopeOnePredictor : public Predictor {
public:
    SlopeOnePredictor(const Ratings& ratings, const Settings& settings) : Predictor(ratings, settings) {}

protected:
    // The prediction is the mean of r(u, j) + r(v, i) - r(v, j) over all users v and items j that have the
    // three ratings. That is the same on the transposed table, so the batch goes whichever way has fewer
    // rows.
    void estimate(std::span<const Cell> cells, std::span<Prediction> estimates,
                  const Progress& progress) const override {
        const CellGroups byUser(cells, ratings(), Axis::Users);
        const CellGroups byItem(cells, ratings(), Axis::Items);
        const bool fewerUsers = byUser.rows().size() < byItem.rows().size();
        const CellGroups& groups = fewerUsers ? byUser : byItem;
        const Ratings oriented = ratings().along(fewerUsers ? Axis::Users : Axis::Items);
        const int rowCount = int(groups.rows().size());
        std::atomic<int> done = 0;
        parallelRuns(rowCount, 8, [&](int begin, int end) {
            std::vector<SlopeGap> gaps;
            for (int group = begin; group < end; ++group) {
                progress.report(double(done++) / rowCount);
                findGaps(oriented, groups.rows()[group], gaps);
                for (const int place : groups.places(group)) {
                    const SparseRow& column = oriented.ofItem(groups.columnAt(place));
                    double sum = 0;
                    double count = 0;
                    for (int other = 0; other < column.count; ++other) {
                        const SlopeGap& gap = gaps[column.columnData[other]];
                        sum += gap.count * column.valueData[other] + gap.total;
                        count += gap.count;
                    }
                    estimates[place] =
                        count > 0 ? Prediction{sum / count, ratings().ofItem(cells[place].item).count}
                                  : Prediction{.fallback = Fallback::NoNeighbour};
                }
            }
        });
    }

    Explanation working(Cell cell, Precision precision, const Progress& /*progress*/) const override {
        using namespace math;
        constexpr std::size_t mostWorked = 8;
        std::vector<SlopeGap> gaps;
        findGaps(ratings().transposed(), cell.item, gaps);
        Step compare{.title = "Find the usual gaps"};
        compare.say(QString("For each item that the user rated: among the c users who rated both, how much "
                            "higher is %1 on average?")
                        .arg(mention(ratings(), Axis::Items, cell.item)));
        Step average{.title = "Shift the user's ratings, and average"};
        std::vector<Formula> terms;
        std::vector<double> weights;
        const SparseRow& own = ratings().ofUser(cell.user);
        for (int place = 0; place < own.count; ++place) {
            const int item = own.columnData[place];
            if (const SlopeGap gap = gaps[item]; gap.count > 0) {
                const double mean =
                    terms.size() < mostWorked
                        ? compare.work(symbol("gap", ratings().items().label(item)),
                                       fraction(number(gap.total), number(gap.count)), precision)
                        : precision.carried(gap.total / gap.count);
                if (terms.size() < mostWorked) {
                    markRatersOfBoth(compare, item, cell.item);
                }
                terms.push_back(sum({number(own.valueData[place]), number(mean)}));
                weights.push_back(gap.count);
                average.cells.add({cell.user, item});
            }
        }
        if (terms.empty()) {
            compare.say("Nobody rated both this item and one of those.");
            return {.steps = {compare}};
        }
        if (terms.size() > mostWorked) {
            compare.say(QString("And %1 more.").arg(terms.size() - mostWorked));
        }

        average.state(symbol("prediction"),
                      fraction(sumOver({}, product({symbol("c"), sum({symbol("r"), symbol("gap")})})),
                               sumOver({}, symbol("c"))));
        const double result =
            average.work(symbol("prediction"), weightedMeanFormula(terms, weights, "item"), precision);
        return {.result = result, .steps = {compare, average}};
    }

    bool hidesKnownCells() const override { return true; }

private:
    void markRatersOfBoth(Step& step, int item, int other) const {
        forEitherRated(ratings().ofItem(item), ratings().ofItem(other),
                       [&](int user, auto first, auto second) {
                           if (first && second) {
                               step.cells.add({user, item});
                               step.cells.add({user, other});
                           }
                       });
    }
};

} // namespace

std::shared_ptr<const Predictor> fitSlopeOne(const Ratings& ratings, const Settings& settings,
                                             const Progress& /*progress*/) {
    return std::make_shared<SlopeOnePredictor>(ratings, settings);
}

} // namespace lacuna
