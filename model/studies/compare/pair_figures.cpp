#include "model/studies/compare/pair_figures.h"

#include "model/core/random.h"
#include "model/core/text.h"
#include "model/methods/catalogue.h"
#include "model/ratings/sampling.h"
#include "model/similarity/seriation.h"

#include <QObject>

namespace lacuna {
namespace {

QString gapTitle() {
    return QObject::tr("A − B");
}

std::shared_ptr<const PairMatrices> matricesOfSides(const Ratings& ratings,
                                                    const std::shared_ptr<const Both<Similarities>>& measures,
                                                    const Progress& progress) {
    const auto blocks = [measures](std::span<const int> rows, std::span<const int> columns,
                                   const Progress& stage) {
        std::vector<std::vector<double>> values(3);
        for (const int side : {0, 1}) {
            values[side] = (*measures)[side].block(rows, columns, Quantity::Similarity, stage.stage(side, 2));
        }
        values[2].resize(values[0].size());
        std::ranges::transform(values[0], values[1], values[2].begin(), similarityGap);
        return values;
    };
    const Similarities& ofA = measures->front();
    const QString similarity = QObject::tr("Similarity");
    return std::make_shared<const PairMatrices>(
        ratings, ofA.between(),
        similarTogether(ofA, sampleOfUsers(ofA.oriented(), ofA.size()), progress.part(0, 0.7)),
        QStringList{similarity, similarity, gapTitle()}, blocks, progress.part(0.7, 1));
}

Chart gapAgainstOverlap(const std::vector<ComparedPair>& pairs, const Ratings& ratings) {
    Series series{.kind = Series::Kind::Scatter};
    for (const ComparedPair& pair : pairs) {
        series.points.emplace_back(pair.overlap, pair.gap());
    }
    // A logarithmic axis spreads out the small overlaps, where the trouble is, but has no room for 0.
    const bool wide = !pairs.empty() && pairs.front().overlap > 0 && pairs.back().overlap > 30;
    return {.x = {QObject::tr("Ratings in common"),
                  wide ? ChartAxis::Format::Logarithmic : ChartAxis::Format::Whole},
            .y = {.title = gapTitle(), .covers = Scale{0, 0}},
            .series = {series},
            .tooltip = [pairs, ratings](ChartPoint point) {
                const ComparedPair& compared = pairs[point.index];
                const Names names = ratings.along(compared.pair.between).users();
                return QObject::tr("%1, %2\n%3 in common\n%4: %5")
                    .arg(names.label(compared.pair.first), names.label(compared.pair.second),
                         countText(compared.overlap, "rating"), gapTitle(), typesetNumber(compared.gap(), 3));
            }};
}

} // namespace

PairFigures pairFiguresOf(const Ratings& ratings, const Sides& sides, const Progress& progress) {
    constexpr int mostPlotted = 2500;
    const auto measureOf = [&](int side) {
        return Similarities(ratings, sides.settings[side].axis(), effective(sides.settings[side]),
                            progress.silent());
    };
    const auto measures =
        std::make_shared<const Both<Similarities>>(Both<Similarities>{measureOf(0), measureOf(1)});
    const auto matrices = matricesOfSides(ratings, measures, progress.part(0, 0.8));
    PairComparison compared = comparePairs(*measures, matrices->overviewRows(), progress.part(0.8, 1));
    PairFigures figures{storyOf(compared, sides), matrices};

    std::erase_if(compared.pairs, [](const ComparedPair& pair) { return !std::isfinite(pair.gap()); });
    figures.pairCount = std::ssize(compared.pairs);
    Random(1).shuffle(compared.pairs, progress);
    figures.plotted.assign(compared.pairs.begin(),
                           compared.pairs.begin() + std::min<qint64>(mostPlotted, figures.pairCount));
    std::ranges::stable_sort(figures.plotted, {}, &ComparedPair::overlap);
    figures.chart = gapAgainstOverlap(figures.plotted, ratings);
    return figures;
}

} // namespace lacuna
