#include "model/studies/compare/error_comparison.h"

#include "model/core/text.h"
#include "model/settings/measures.h"

namespace lacuna {
namespace {

QString rmseText(const Score& score) {
    return fixedText(score.rmse, 3);
}

/// The side with the lower error, if that shows in the digits given.
std::optional<int> leaderOf(const Both<Score>& scores) {
    if (rmseText(scores[0]) == rmseText(scores[1])) {
        return std::nullopt;
    }
    return scores[1].rmse < scores[0].rmse ? 1 : 0;
}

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
        const OverlapCurves curves{overlaps[step],
                                   {experiment.curve(sides.settings[0], stage.stage(0, 2)),
                                    experiment.curve(sides.settings[1], stage.stage(1, 2))}};
        if (step == 0) {
            compared.current = curves;
        }
        compared.sweep.push_back(curves);
        std::ranges::sort(compared.sweep, {}, &OverlapCurves::minOverlap);
        publish(compared);
    }
}

const OverlapCurves* reversalOf(const ErrorComparison& compared, Both<int> ks) {
    const std::optional<int> leader = leaderOf(compared.current.at(ks));
    if (!leader) {
        return nullptr;
    }
    const int behind = 1 - *leader;
    const OverlapCurves* best = nullptr;
    for (const OverlapCurves& curves : compared.sweep) {
        // A cut that merely ruins both is no discovery.
        const bool worthTrying =
            curves.minOverlap == 0 || curves.at(ks)[behind].rmse < compared.current.at(ks)[behind].rmse;
        if (worthTrying && leaderOf(curves.at(ks)) == behind &&
            (!best || curves.at(ks)[behind].rmse < best->at(ks)[behind].rmse)) {
            if (curves.minOverlap == 0) {
                return &curves;
            }
            best = &curves;
        }
    }
    return best;
}

Story storyOf(const ErrorComparison& compared, const Sides& sides, Both<int> ks) {
    const Both<Score> scores = compared.current.at(ks);
    const std::optional<int> leader = leaderOf(scores);
    Story story{leader
                    ? QString("%1 has the lower error: %2 against %3")
                          .arg(sides.names[*leader], rmseText(scores[*leader]), rmseText(scores[1 - *leader]))
                    : QString("They have the same error: %1").arg(rmseText(scores[0])),
                compared.split};
    if (scores[0].tested < fewTested) {
        story.detail += QString(" With only %1 to test, a small gap may be chance.")
                            .arg(countText(scores[0].tested, "rating"));
    }
    if (const OverlapCurves* reversal = reversalOf(compared, ks)) {
        const int behind = 1 - *leader;
        const Both<Score> then = reversal->at(ks);
        story.detail += QString(" At minimum overlap %1, %2 wins instead: %3 against %4.")
                            .arg(countText(reversal->minOverlap), sides.names[behind], rmseText(then[behind]),
                                 rmseText(then[*leader]));
        const bool helpedByCut =
            reversal->minOverlap > compared.current.minOverlap && then[behind].rmse < scores[behind].rmse;
        if (helpedByCut && definitionOf(sides.settings[behind].similarity).readsOnlySharedColumns()) {
            story.detail += " It sees only the ratings that a pair has in common, so a tiny overlap can look "
                            "like a perfect match.";
        }
    }
    return story;
}

Chart chartByK(const ErrorComparison& compared, const Sides& sides, Both<int> ks) {
    const Both<std::vector<Score>>& curves = compared.current.byK;
    const auto reach = int(std::max({curves[0].size(), curves[1].size(), std::size_t(2)}));
    Chart chart =
        errorChart({"Neighbours k", reach > 20 ? ChartAxis::Format::Logarithmic : ChartAxis::Format::Whole},
                   compared.references);
    for (const int side : {0, 1}) {
        Series& series = chart.series.emplace_back(sides.series(side));
        for (int k = 1; k <= reach; ++k) {
            series.points.emplace_back(k, scoreAtK(curves[side], k).rmse);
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
            const Score score = curves.at(ks)[side];
            chart.series[side].points.emplace_back(curves.minOverlap, score.rmse);
            tips[side] << QString("%1, minimum overlap %2\nRMSE %3\nCoverage %4")
                              .arg(sides.names[side], countText(curves.minOverlap), fixedText(score.rmse, 4),
                                   percentText(score.coverage, 1));
        }
    }
    chart.tooltip = [tips](ChartPoint point) { return tips[point.series][point.index]; };
    return chart;
}

} // namespace lacuna
