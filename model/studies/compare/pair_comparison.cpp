#include "model/studies/compare/pair_comparison.h"

#include "model/core/text.h"
#include "model/settings/measures.h"

#include <algorithm>

namespace lacuna {
namespace {

struct PairDispute {
    double gap = 0;
    int overlap = 0;

    /// The widest gap first. Equal gaps go by overlap, so that the order of the rows does not matter.
    bool operator<(const PairDispute& other) const {
        return std::pair(other.gap, overlap) < std::pair(gap, other.overlap);
    }
};

int medianOverlap(std::span<PairDispute> disputes) {
    const auto middle = disputes.begin() + std::ssize(disputes) / 2;
    std::ranges::nth_element(disputes, middle, {}, &PairDispute::overlap);
    return middle->overlap;
}

QString overlapHeadline(const PairComparison& compared) {
    std::vector<PairDispute> disputes;
    for (const ComparedPair& pair : compared.pairs) {
        if (!std::isnan(pair.gap())) {
            disputes.push_back({std::abs(pair.gap()), pair.overlap});
        }
    }
    if (disputes.empty()) {
        return "There is no pair that both can compare";
    }
    const int typical = medianOverlap(disputes);
    const auto widest = std::span(disputes).first(std::max<std::size_t>(1, disputes.size() / 100));
    std::partial_sort(disputes.begin(), disputes.begin() + std::ssize(widest), disputes.end());
    if (widest.front().gap < 1e-9) {
        return "They agree on every pair that both can compare";
    }
    return QString(widest.size() == 1 ? "The most disputed pair shares %1; a typical pair shares %2"
                                      : "The most disputed pairs share about %1; a typical pair shares %2")
        .arg(countText(medianOverlap(widest), "rating"), countText(typical));
}

} // namespace

QString whyNoPairs(const Sides& sides) {
    const auto& [a, b] = sides.settings;
    if (definitionOf(a.method).measures.empty() || definitionOf(b.method).measures.empty()) {
        return "Only methods that compare users or items have similarities. Choose such a method for both A "
               "and B.";
    }
    if (a.axis() != b.axis()) {
        return QString("A compares %1s and B compares %2s, so they have no pair in common. Make both "
                       "user-based, or both item-based.")
            .arg(nounFor(a.axis()), nounFor(b.axis()));
    }
    return {};
}

PairComparison comparePairs(const Both<Similarities>& measures, std::span<const int> rows,
                            const Progress& progress) {
    const auto count = int(rows.size());
    PairComparison compared{measures[0].between(), count, measures[0].oriented().activeUserCount(),
                            std::vector<ComparedPair>(count * (count - 1) / 2)};
    for (const int side : {0, 1}) {
        const auto keepLowerTriangle = [&](int row, std::span<const Comparison> found) {
            for (int column = 0; column < row; ++column) {
                ComparedPair& pair = compared.pairs[row * (row - 1) / 2 + column];
                pair.pair = {compared.between, rows[column], rows[row]};
                pair.overlap = found[column].overlap;
                pair.similarities[side] = found[column].similarity;
            }
        };
        measures[side].forEachRow(rows, rows, keepLowerTriangle, progress.stage(side, 2));
    }
    return compared;
}

Story storyOf(const PairComparison& compared, const Sides& sides) {
    const QString everyone = countText(compared.population, nounFor(compared.between));
    Story story{overlapHeadline(compared),
                compared.sample < compared.population
                    ? QString("A sample of %1 of the %2").arg(countText(compared.sample), everyone)
                    : everyone};
    story.detail += compared.pairs.empty()
                        ? QString(". Add another on the Table page.")
                        : QString(", in %1.").arg(countText(std::ssize(compared.pairs), "pair"));
    for (const int side : {0, 1}) {
        int undefined = 0;
        int perfect = 0;
        for (const ComparedPair& pair : compared.pairs) {
            undefined += std::isnan(pair.similarities[side]) ? 1 : 0;
            perfect += pair.similarities[side] > 1 - 1e-9 ? 1 : 0;
        }
        if (perfect > 0 && sides.settings[side].fromDistance != FromDistance::Inverse) {
            story.detail +=
                QString(" %1 finds %2 perfectly alike.").arg(sides.names[side], countText(perfect, "pair"));
        }
        if (undefined > 0) {
            story.detail +=
                QString(" %1 cannot compare %2.").arg(sides.names[side], countText(undefined, "pair"));
        }
    }
    return story;
}

} // namespace lacuna
