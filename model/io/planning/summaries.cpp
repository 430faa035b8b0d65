#include "model/io/planning/summaries.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <numeric>

namespace lacuna {
namespace {

enum Statistic {
    Mean,
    Sum,
    Count,
    Norm,
    Median,
    Deviation,
    SampleDeviation,
    Variance,
    SampleVariance,
    Least,
    Most
};
constexpr int linesAtEnd = 3;

using Statistics = std::array<double, Most + 1>;
using StatisticSet = std::bitset<Most + 1>;

Statistics statisticsOf(std::vector<double> values) {
    if (values.empty()) {
        return {};
    }
    std::ranges::sort(values);
    const auto count = double(values.size());
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    const double spread = std::max(0.0, squares - sum * sum / count);
    const double sample = spread / std::max(1.0, count - 1);
    const double median = (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
    return {sum / count,
            sum,
            count,
            std::sqrt(squares),
            median,
            std::sqrt(spread / count),
            std::sqrt(sample),
            spread / count,
            sample,
            values.front(),
            values.back()};
}

/// Whether `shown` is `exact`, or is `exact` rounded to one decimal or more.
bool showsValue(double shown, double exact) {
    for (const double unit : {1e1, 1e2, 1e3, 1e4, 1e5, 1e6}) {
        if (std::abs(shown * unit - std::round(shown * unit)) < 1e-6) {
            return std::abs(shown - exact) <= 0.5001 / unit;
        }
    }
    return std::abs(shown - exact) <= 1e-6 * std::max(1.0, std::abs(exact));
}

bool isHalfStep(double value) {
    return value * 2 == std::round(value * 2);
}

/// The rows of a table, or its columns, as lines that cross the others.
struct TableLines {
    std::vector<Meaning> meanings;
    std::vector<bool> unnamed;
    /// The crossing lines that are not summaries by name.
    std::vector<int> crossings;
    std::function<std::optional<double>(int line, int crossing)> at;
    /// What may stand for a gap. That is not known yet, since a summary would hide it.
    std::vector<std::optional<double>> markers;
};

/// How a line compares with the statistics of the other lines.
struct SummaryFit {
    StatisticSet statistics;
    int compared = 0;
    bool aboveOthers = false;
    bool fractionsOfWholes = false;
};

SummaryFit fitOf(const TableLines& lines, int line, std::optional<double> marker) {
    constexpr int mostCompared = 30;
    SummaryFit fit{StatisticSet().set()};
    bool othersInHalfSteps = true;
    bool ownInHalfSteps = true;
    double ownHighest = -qInf();
    double othersHighest = -qInf();
    for (const int crossing : lines.crossings) {
        const auto shown = lines.at(line, crossing);
        if (!shown || shown == marker) {
            continue;
        }
        std::vector<double> others;
        for (int other = 0; other < std::ssize(lines.meanings); ++other) {
            const auto value = lines.at(other, crossing);
            // Summaries come in runs, so what follows one near the end is no part of it.
            const bool follows = other > line && (line + linesAtEnd >= std::ssize(lines.meanings) ||
                                                  suggestsSummary(lines.meanings[other]));
            if (value && value != marker && other != line && lines.meanings[other] != Meaning::Summary &&
                (!follows || line <= 1)) {
                others.push_back(*value);
            }
        }
        othersInHalfSteps &= std::ranges::all_of(others, isHalfStep);
        ownInHalfSteps &= isHalfStep(*shown);
        const Statistics exact = statisticsOf(others);
        ownHighest = std::max(ownHighest, *shown);
        othersHighest = std::max(othersHighest, exact[Most]);
        for (std::size_t statistic = 0; statistic < exact.size(); ++statistic) {
            fit.statistics[statistic] = fit.statistics[statistic] && showsValue(*shown, exact[statistic]);
        }
        fit.compared += others.empty() ? 0 : 1;
        if (fit.statistics.none() || fit.compared == mostCompared) {
            break;
        }
    }
    fit.aboveOthers = ownHighest > othersHighest;
    fit.fractionsOfWholes = othersInHalfSteps && !ownInHalfSteps;
    return fit;
}

/// `amongSummaries` says that another line was found to be one, which makes a "Max" less likely a person.
bool isSummaryLine(const TableLines& lines, int line, bool literal, bool amongSummaries) {
    const Meaning meaning = lines.meanings[line];
    for (const std::optional<double> marker : lines.markers) {
        const SummaryFit fit = fitOf(lines, line, marker);
        const auto is = [&](Statistic statistic) { return fit.statistics.test(statistic); };
        const bool unlikeRatings =
            (fit.aboveOthers && (is(Sum) || is(Count) || is(Norm))) || (fit.fractionsOfWholes && is(Mean));
        const bool extreme = is(Least) || is(Most) || is(Median);
        const bool filledIn = fit.compared >= std::clamp(int(lines.crossings.size()) / 2, 2, 10);
        const bool named = suggestsSummary(meaning) && filledIn && fit.statistics.any() &&
                           (!extreme || amongSummaries || fit.fractionsOfWholes);
        const bool unnamed =
            lines.unnamed[line] && fit.compared >= 5 && ((is(Mean) && !extreme) || is(Count));
        const bool evident = unlikeRatings && fit.compared >= (lines.unnamed[line] || literal ? 3 : 5);
        if (evident || (!literal && (named || unnamed))) {
            return true;
        }
    }
    return false;
}

QSet<int> summaryLines(TableLines lines, bool literal) {
    // Each check goes through all the other lines, so only so many are made, from the end.
    constexpr std::size_t mostChecked = 16;
    const int size = int(lines.meanings.size());
    QSet<int> found;
    std::vector<int> checked;
    for (int line = size - 1; line >= 0; --line) {
        const Meaning meaning = lines.meanings[line];
        const bool atEdge = line == 0 || line + linesAtEnd >= size;
        if (meaning == Meaning::Summary && !literal) {
            found << line;
        } else if ((literal ? meaning == Meaning::Summary : atEdge || suggestsSummary(meaning)) &&
                   (checked.size() < mostChecked || line == 0)) {
            checked.insert(checked.begin(), line);
        }
    }
    for (bool again = true; again;) {
        again = false;
        for (const int line : checked) {
            if (!found.contains(line) && isSummaryLine(lines, line, literal, !found.isEmpty())) {
                found << line;
                lines.meanings[line] = Meaning::Summary;
                again = true;
            }
        }
    }
    return found;
}

std::vector<std::optional<double>> possibleMarkers(const TableDraft& table) {
    std::vector<std::optional<double>> markers{std::nullopt};
    for (const double marker : {0, -1, 99}) {
        const auto holdsIt = [&](const ValueTally& tally) {
            return tally.range.low == marker || tally.range.high == marker || tally.inner.high == marker;
        };
        if (std::ranges::any_of(table.numbers, holdsIt)) {
            markers.emplace_back(marker);
        }
    }
    return markers;
}

std::vector<int> plainLines(const std::vector<Meaning>& meanings) {
    std::vector<int> plain;
    for (int line = 0; line < std::ssize(meanings); ++line) {
        if (!suggestsSummary(meanings[line])) {
            plain.push_back(line);
        }
    }
    return plain;
}

} // namespace

void strikeSummaries(TableDraft& table) {
    constexpr int rowsNearAnEnd = 100;
    const std::vector<int> kept = table.kept;
    TableLines rows{.at = [&](int row, int place) { return table.rows[row]->at(kept[place]); }};
    TableLines columns{.at = [&](int place, int row) { return table.rows[row]->at(kept[place]); }};
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        // A form's total has its label in the first column, which need not be the one with the names.
        const WideRow& cells = *table.rows[row];
        const QString& name = cells.name.isEmpty() && !cells.texts.empty() ? cells.texts[0].text : cells.name;
        const bool nearAnEnd = row < rowsNearAnEnd || row + rowsNearAnEnd >= std::ssize(table.rows);
        rows.meanings.push_back(nearAnEnd ? meaningOf(name) : Meaning::Unknown);
        rows.unnamed.push_back(name.isEmpty() && table.nameColumn >= 0);
    }
    for (const int column : kept) {
        columns.meanings.push_back(table.head.meanings[column]);
        columns.unnamed.push_back(table.head.headings[column].isEmpty());
    }
    rows.markers = columns.markers = possibleMarkers(table);
    rows.crossings = plainLines(columns.meanings);
    const QSet<int> summaryRows = summaryLines(rows, table.head.isLiteral());
    columns.crossings = plainLines(rows.meanings);
    std::erase_if(columns.crossings, [&](int row) { return summaryRows.contains(row); });
    const QSet<int> summaryPlaces = summaryLines(columns, table.head.isLiteral());

    const QString what = "a mean, total or count, not ratings";
    table.strikeColumns(
        [&](int column) {
            return summaryPlaces.contains(int(std::ranges::lower_bound(kept, column) - kept.begin()));
        },
        what);
    QSet<qint64> lines;
    for (const int row : summaryRows) {
        lines << table.rows[row]->line;
    }
    table.strikeRows([&](const WideRow& row) { return lines.contains(row.line); }, what);
}

} // namespace lacuna
