#include "model/studies/compare/error_comparison.h"

#include "model/core/text.h"
#include "model/settings/measures.h"

namespace lacuna {
namespace {

/// The current value, then the others that some pair could reach.
std::vector<int> overlapsToTry(const Scene& scene) {
    const Sides sides = sidesOf(scene);
    const Ratings oriented = scene.ratings.along(sides.settings[0].axis());
    int longest = 0;
    for (int row = 0; row < oriented.userCount(); ++row) {
        longest = std::max(longest, oriented.ofUser(row).size());
    }
    std::vector overlaps{scene.settings.minOverlap};
    for (const int overlap : {0, 2, 3, 5, 10, 20}) {
        if (overlap != overlaps.front() && overlap < longest) {
            overlaps.push_back(overlap);
        }
    }
    return overlaps;
}

} // namespace

void compareErrors(const Experiment& experiment, const Scene& scene,
                   const std::function<void(ErrorComparison)>& publish, const Progress& progress) {
    ErrorComparison compared{experiment.sentence(), experiment.references(progress)};
    const std::vector<int> overlaps = overlapsToTry(scene);
    Scene tried = scene;
    for (int step = 0; step < std::ssize(overlaps); ++step) {
        tried.settings.minOverlap = overlaps[step];
        const Sides sides = sidesOf(tried);
        const Progress stage = progress.stage(step, int(overlaps.size()));
        const Both<int> ks = ksOf(sides, scene.ratings);
        const OverlapCurves curves{
            overlaps[step], experiment.pairedCurve(sides.settings, stage),
            ks[0] == ks[1] ? std::nullopt : std::optional(experiment.paired(sides.settings, stage.silent()))};
        if (step == 0) {
            compared.current = curves;
        }
        compared.sweep.push_back(curves);
        std::ranges::sort(compared.sweep, {}, &OverlapCurves::minOverlap);
        publish(compared);
    }
}

const OverlapCurves* reversalOf(const ErrorComparison& compared, Both<int> ks) {
    const int behind = 1 - compared.current.at(ks).ahead();
    const auto errorIn = [&](const OverlapCurves& curves) { return curves.at(ks).sides[behind].rmse; };
    const OverlapCurves* best = nullptr;
    for (const OverlapCurves& curves : compared.sweep) {
        if (curves.at(ks).winner() == behind && curves.minOverlap == 0) {
            return &curves;
        }
        // A cut that merely ruins both is no discovery.
        if (curves.at(ks).winner() == behind && errorIn(curves) < errorIn(best ? *best : compared.current)) {
            best = &curves;
        }
    }
    return best;
}

Story storyOf(const PairedScore& score, const Sides& sides, int decimals) {
    const int ahead = score.ahead();
    // The difference is given to as many places as the errors are.
    const int places = int(scoreText(score.sides[ahead].rmse, decimals).section('.', 1).size());
    const auto text = [places](double value) { return typesetNumber(value, places); };
    const QString lower = text(score.sides[ahead].rmse);
    const QString higher = text(score.sides[1 - ahead].rmse);
    const double lead = std::abs(score.difference());
    const double margin = standardErrorsFor95 * score.differenceError;
    if (lower == higher && text(margin) == text(0)) {
        return {"They have the same error: " + lower};
    }
    return {
        score.winner()
            ? QString("%1 has the lower error: %2 against %3").arg(sides.names[ahead], lower, higher)
            : QString("Too close to call: %1 for %2, and %3 for %4")
                  .arg(text(score.sides[0].rmse), sides.names[0], text(score.sides[1].rmse), sides.names[1]),
        QString("%1 leads by %2 (95% interval %3 to %4).")
            .arg(sides.names[ahead], text(lead), text(lead - margin), text(lead + margin))};
}

Story storyOf(const ErrorComparison& compared, const Sides& sides, Both<int> ks) {
    const PairedScore& score = compared.current.at(ks);
    Story story = storyOf(score, sides);
    QStringList sentences{story.detail, compared.split};
    if (const Score& best = score.sides[score.ahead()]; best.rmse > compared.references[0].score.rmse) {
        sentences << "Both do worse than always guessing the overall mean.";
    }
    if (const OverlapCurves* reversal = reversalOf(compared, ks)) {
        const int behind = 1 - score.ahead();
        const Both<Score>& then = reversal->at(ks).sides;
        sentences << QString("At minimum overlap %1, %2 wins: %3 against %4.")
                         .arg(countText(reversal->minOverlap), sides.names[behind],
                              scoreText(then[behind].rmse, 3), scoreText(then[1 - behind].rmse, 3));
        if (reversal->minOverlap > compared.current.minOverlap &&
            definitionOf(sides.settings[behind].similarity).readsOnlySharedColumns()) {
            sentences << "It sees only shared ratings, so a tiny overlap can look like a perfect match.";
        }
    }
    story.detail = sentences.join(' ').trimmed();
    return story;
}

Chart chartByK(const ErrorComparison& compared, const Sides& sides, Both<int> ks) {
    const auto reach = int(compared.current.byK.size());
    Chart chart =
        errorChart({"Neighbours k", reach > 20 ? ChartAxis::Format::Logarithmic : ChartAxis::Format::Whole},
                   compared.references);
    for (const int side : {0, 1}) {
        Series& series = chart.series.emplace_back(sides.series(side));
        for (int k = 1; k <= reach; ++k) {
            series.points.emplace_back(k, compared.current.byK[k - 1].sides[side].rmse);
        }
        const Marker marker{Qt::Vertical, double(ks[side]), QString("k = %1").arg(ks[side])};
        if (sides.settings[side].usesNeighbours() && chart.markers.back().label != marker.label) {
            chart.markers.push_back(marker);
        }
    }
    return chart;
}

Chart chartByOverlap(const ErrorComparison& compared, const Sides& sides, Both<int> ks) {
    Chart chart{.x = {"Minimum overlap", ChartAxis::Format::Whole},
                .y = {"Held-out error (RMSE)"},
                .series = {sides.series(0), sides.series(1)},
                .markers = {{Qt::Vertical, double(compared.current.minOverlap), "now"}}};
    Both<QStringList> tips;
    for (const OverlapCurves& curves : compared.sweep) {
        for (const int side : {0, 1}) {
            const Score score = curves.at(ks).sides[side];
            chart.series[side].points.emplace_back(curves.minOverlap, score.rmse);
            tips[side] << QString("%1, minimum overlap %2\nRMSE %3\nCoverage %4")
                              .arg(sides.names[side], countText(curves.minOverlap), scoreText(score.rmse, 4),
                                   percentText(score.coverage, 1));
        }
    }
    chart.tooltip = [tips](ChartPoint point) { return tips[point.series][point.index]; };
    return chart;
}

} // namespace lacuna
