#include "model/io/planning/counts.h"

#include "model/core/text.h"
#include "model/io/planning/missing_codes.h"

#include <algorithm>
#include <cmath>

namespace lacuna {
namespace {

/// A scale has a top not far above its middle. A slip or a code lies far above too, but nearly alone.
Verdict hasLongTail(std::vector<double> values) {
    const double high = std::ranges::max(values);
    if (high <= 10) {
        return Verdict::No;
    }
    std::ranges::sort(values);
    const double median = values[(values.size() - 1) / 2];
    std::vector<double> tail(std::ranges::upper_bound(values, 3 * median), values.end());
    std::erase_if(tail, isNines);
    const double share = double(tail.size()) / double(values.size());
    tail.erase(std::ranges::unique(tail).begin(), tail.end());
    if (tail.size() < 3 || share < 0.01 || tail.back() < 5 * median) {
        return Verdict::No;
    }
    const bool pastAnyScale = high > 100 || (high < 100 && tail.size() >= 5);
    return pastAnyScale && share >= 0.03 && tail.back() >= 10 * median ? Verdict::Yes : Verdict::Unsure;
}

/// Few people give the lowest rating, but most things are bought once.
CountEvidence evidenceOfOnes(const std::vector<double>& values) {
    const auto ones = std::ranges::count(values, 1.0);
    if (ones == std::ssize(values)) {
        return {ones >= 3 ? Verdict::Yes : Verdict::No, "every value is 1"};
    }
    const double share = double(ones) / double(values.size());
    const auto isWhole = [](double value) { return value == std::floor(value); };
    if (values.size() < 20 || share < 2.0 / 3 || !std::ranges::all_of(values, isWhole)) {
        return {};
    }
    // Two values may be a dislike and a like.
    const Verdict lesser = std::ranges::max(values) > 2 ? Verdict::Unsure : Verdict::No;
    return {share >= 0.9 ? Verdict::Yes : lesser, "most values are 1"};
}

} // namespace

CountEvidence evidenceOfCounts(const ValueSample& sample, std::optional<double> blankShare) {
    std::vector<double> values = sample.values();
    const auto zeros = qint64(std::erase(values, 0.0));
    if (values.empty() || std::ranges::min(values) < 0) {
        return {};
    }
    const double zeroShare = double(zeros) / double(sample.values().size());
    if (blankShare == 0 && zeros > 0 && std::ranges::count(values, 1.0) == std::ssize(values)) {
        return {zeroShare >= 0.5 ? Verdict::Yes : Verdict::Unsure, "every cell is 0 or 1"};
    }
    // Beside blanks, or in a list, a 0 says something: a dislike.
    const bool zerosAreGaps = zeros == 0 || (blankShare == 0 && zeroShare >= 0.5);
    const CountEvidence ones = zerosAreGaps ? evidenceOfOnes(values) : CountEvidence();
    // A table that is nearly full of far-flung numbers holds measurements.
    const bool sparse = blankShare.value_or(1) + zeroShare >= 0.25;
    const Verdict tail = sparse ? hasLongTail(std::move(values)) : Verdict::No;
    return tail > ones.verdict ? CountEvidence{tail, "most values are small and a few are far larger"} : ones;
}

void planKind(const CountEvidence& evidence, Planner& planner) {
    const ReadAnswer ratings{"They are ratings", {"kind", "ratings"}};
    if (planner.options.kind) {
        planner.plan.kind = *planner.options.kind;
    } else if (evidence.verdict == Verdict::Yes) {
        planner.plan.kind = TableKind::Interactions;
        planner.note(
            QString("Read as interactions, such as purchases or plays, since %1.").arg(evidence.reason),
            ratings.option, ratings.label);
    } else if (evidence.verdict == Verdict::Unsure) {
        planner.ask(QString("These could be ratings, or interactions such as purchases or plays, since %1.")
                        .arg(evidence.reason),
                    {{"They are interactions", {"kind", "interactions"}}, ratings});
    }
}

void reviewNegativeCounts(qint64 count, const QString& first, Planner& planner) {
    if (count == 0) {
        return;
    }
    const QString found = QString("%1 below 0, first %2").arg(countText(count, "value"), first);
    if (planner.options.dropBadLines) {
        planner.note(QString("Left out %1.").arg(found), {}, {});
    } else {
        planner.plan.fault = {
            QString("It has %1. A count of interactions cannot be negative.").arg(found),
            {{"Read as ratings", {"kind", "ratings"}}, {"Leave them out", {"drop-bad-lines"}}}};
    }
}

} // namespace lacuna
