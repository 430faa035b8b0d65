#include "tests/reference/students.h"

#include "tests/reference/neighbours.h"

#include <algorithm>
#include <cmath>

namespace lacuna::reference {
namespace {

using GappyRow = std::vector<std::optional<double>>;

GappyRow gappyRow(const Ratings& table, int user) {
    GappyRow row(table.itemCount());
    for (int item = 0; item < table.itemCount(); ++item) {
        row[item] = table.at({user, item});
    }
    return row;
}

double knownIn(const GappyRow& row) {
    return double(std::ssize(row) - std::ranges::count(row, std::optional<double>()));
}

double meanOfKnown(const GappyRow& row) {
    double total = 0;
    for (const std::optional<double>& value : row) {
        total += value.value_or(0);
    }
    return total / knownIn(row);
}

struct PairSums {
    double overlap = 0;
    double shared = 0;
    double zeros = 0;
    double ownMeans = 0;
    double itemMeans = 0;
    double sharedSizes = 0;
    double ownMeanSizes = 0;
    std::vector<double> ownMeanSquares;
};

PairSums pairSums(const Ratings& table, const GappyRow& a, const GappyRow& b) {
    PairSums sums;
    for (int item = 0; item < table.itemCount(); ++item) {
        const auto apart = [&](double forA, double forB) {
            return std::pow(a[item].value_or(forA) - b[item].value_or(forB), 2);
        };
        const double itemMean = meanOfKnown(gappyRow(table.transposed(), item));
        sums.overlap += a[item] && b[item] ? 1 : 0;
        sums.shared += a[item] && b[item] ? apart(0, 0) : 0;
        sums.zeros += apart(0, 0);
        sums.ownMeans += apart(meanOfKnown(a), meanOfKnown(b));
        sums.itemMeans += apart(itemMean, itemMean);
        sums.ownMeanSquares.push_back(apart(meanOfKnown(a), meanOfKnown(b)));
        sums.sharedSizes += a[item] && b[item] ? std::sqrt(apart(0, 0)) : 0;
        sums.ownMeanSizes += std::sqrt(sums.ownMeanSquares.back());
    }
    return sums;
}

/// Some slips do no harm on some numbers: a difference of 1 is its own square.
void addIfItShows(PartAnswers& answers, Slip slip, double value) {
    if (std::abs(value - answers.right) > 0.12) {
        answers.slips.emplace_back(slip, value);
    }
}

PartAnswers distanceAnswers(const Ratings& table, const GappyRow& a, const GappyRow& b, Measure measure,
                            std::optional<int> target = {}) {
    const PairSums sums = pairSums(table, a, b);
    const double n = table.itemCount();
    const double right = measure == Measure::Method1 ? sums.ownMeans : sums.shared * n / sums.overlap;
    PartAnswers answers{right, {{Slip::RootTooSoon, std::sqrt(right)}, {Slip::BlanksAsZero, sums.zeros}}};
    if (measure == Measure::Method1) {
        answers.slips.emplace_back(Slip::WrongMean, sums.itemMeans);
        addIfItShows(answers, Slip::NotSquared, sums.ownMeanSizes);
        addIfItShows(answers, Slip::SharedOnly, sums.shared);
    } else {
        addIfItShows(answers, Slip::NotSquared, sums.sharedSizes * n / sums.overlap);
        answers.slips.emplace_back(Slip::ScaleLeftOut, sums.shared);
        answers.slips.emplace_back(Slip::ScaleUpsideDown, sums.shared * sums.overlap / n);
    }
    if (target) {
        addIfItShows(answers, Slip::TargetLeftOut,
                     measure == Measure::Method1 ? right - sums.ownMeanSquares[*target]
                                                 : sums.shared * (n - 1) / sums.overlap);
    }
    return answers;
}

PartAnswers similarityAnswers(const Question& question, int a, int b) {
    const Axis between = question.settings.axis();
    const double d = *distance(question.table, between, a, b, question.settings);
    return {*similarity(question.table, between, a, b, question.settings),
            {{Slip::RootForgotten, 1 / (1 + d)}, {Slip::RootTwice, 1 / (1 + std::pow(d, 0.25))}}};
}

std::vector<PartAnswers> pairAnswers(const Question& question) {
    const Ratings& table = question.table;
    const GappyRow a = gappyRow(table, question.compared[0]);
    const GappyRow b = gappyRow(table, question.compared[1]);
    std::vector<PartAnswers> parts;
    for (const GappyRow& row : {a, b}) {
        const auto gap = std::ranges::find(row, std::optional<double>());
        if (question.topic == Topic::Method1 && gap != row.end()) {
            parts.push_back(
                {meanOfKnown(row),
                 {{Slip::BlanksAsZero, meanOfKnown(row) * knownIn(row) / table.itemCount()},
                  {Slip::WrongMean, meanOfKnown(gappyRow(table.transposed(), int(gap - row.begin())))}}});
        }
    }
    if (question.topic == Topic::Method2) {
        const PairSums sums = pairSums(table, a, b);
        parts = {{sums.overlap}, {sums.shared, {{Slip::BlanksAsZero, sums.zeros}}}};
    }
    parts.push_back(distanceAnswers(table, a, b, question.settings.similarity));
    parts.push_back(similarityAnswers(question, question.compared[0], question.compared[1]));
    return parts;
}

std::vector<PartAnswers> neighbourAnswers(const Question& question) {
    const Settings& settings = question.settings;
    const Ratings rows = question.table.along(settings.axis());
    const auto [own, column] =
        question.topic == Topic::ItemBased ? question.cell->transposed() : *question.cell;
    std::vector<PartAnswers> parts;
    std::vector<std::pair<double, int>> everyone;
    for (int row = 0; row < rows.userCount(); ++row) {
        if (row != own) {
            parts.push_back(
                distanceAnswers(rows, gappyRow(rows, own), gappyRow(rows, row), settings.similarity, column));
            everyone.emplace_back(-similarityAnswers(question, own, row).right, row);
        }
    }
    const std::vector<int> nearest = neighbours(question.table, *question.cell, settings);
    parts.emplace_back();
    for (const int row : nearest) {
        parts.back().names << rows.users().label(row);
    }
    if (question.topic == Topic::Neighbours) {
        return parts;
    }
    double weighted = 0;
    double plain = 0;
    double withZeros = 0;
    double weights = 0;
    std::ranges::sort(everyone);
    for (int rank = 0; rank < *settings.k; ++rank) {
        parts.push_back(similarityAnswers(question, own, nearest[rank]));
        weighted += parts.back().right * *rows.at({nearest[rank], column});
        plain += *rows.at({nearest[rank], column}) / *settings.k;
        withZeros += everyone[rank].first * rows.at({everyone[rank].second, column}).value_or(0);
        weights += everyone[rank].first;
    }
    parts.push_back({prediction(question.table, *question.cell, settings),
                     {{Slip::WeightsNotNormalised, weighted},
                      {Slip::WeightsLeftOut, plain},
                      {Slip::NonRaterCounted, withZeros / weights}}});
    return parts;
}

std::vector<PartAnswers> clusterAnswers(const Question& question) {
    const Ratings& table = question.table;
    std::vector<PartAnswers> parts(4);
    for (int cluster = 0; cluster < 2; ++cluster) {
        GappyRow centre;
        for (int item = 0; item < table.itemCount(); ++item) {
            GappyRow ratings;
            GappyRow means;
            for (int user = 0; user < table.userCount(); ++user) {
                if (question.clusters[user] == cluster) {
                    ratings.push_back(table.at({user, item}));
                    means.emplace_back(meanOfKnown(gappyRow(table, user)));
                }
            }
            centre.emplace_back(meanOfKnown(knownIn(ratings) > 0 ? ratings : means));
            if (item == question.cell->item) {
                parts[cluster] = {
                    *centre.back(),
                    {{Slip::NonRaterCounted, *centre.back() * knownIn(ratings) / double(ratings.size())}}};
            }
        }
        parts[2 + cluster] = distanceAnswers(table, gappyRow(table, question.cell->user), centre,
                                             question.settings.similarity);
    }
    const int nearer = parts[2].right < parts[3].right ? 0 : 1;
    parts.push_back({parts[nearer].right, {{Slip::FarthestTaken, parts[1 - nearer].right}}});
    return parts;
}

std::vector<PartAnswers> productAnswers(const Question& question) {
    const auto u = question.factors.users.row(question.cell->user);
    const auto v = question.factors.items.row(question.cell->item);
    return {{u[0] * v[0], {{Slip::FactorsAdded, u[0] + v[0]}}},
            {u[1] * v[1], {{Slip::FactorsAdded, u[1] + v[1]}}},
            {u[0] * v[0] + u[1] * v[1]}};
}

std::vector<PartAnswers> errorAnswers(const Question& question) {
    const Ratings& table = question.table;
    std::vector<PartAnswers> parts;
    double total = 0;
    double totalWithGaps = 0;
    for (int user = 0; user < table.userCount(); ++user) {
        double known = 0;
        double all = 0;
        for (int item = 0; item < table.itemCount(); ++item) {
            const auto u = question.factors.users.row(user);
            const auto v = question.factors.items.row(item);
            const double error = std::pow(table.at({user, item}).value_or(0) - u[0] * v[0] - u[1] * v[1], 2);
            known += table.at({user, item}) ? error : 0;
            all += error;
        }
        parts.push_back({known, {{Slip::MissingCounted, all}}});
        total += known;
        totalWithGaps += all;
    }
    const double mean = total / double(table.size());
    parts.push_back({total, {{Slip::MissingCounted, totalWithGaps}}});
    parts.push_back({std::sqrt(mean),
                     {{Slip::RootForgotten, mean},
                      {Slip::RootTwice, std::pow(mean, 0.25)},
                      {Slip::MissingCounted, std::sqrt(total / (table.userCount() * table.itemCount()))}}});
    return parts;
}

std::vector<PartAnswers> topNAnswers(const Question& question) {
    const GappyRow row = gappyRow(question.table, question.cell->user);
    const auto [low, high] = *question.settings.scale;
    const auto likes = [&](const std::optional<double>& rating) { return rating >= (low + 3 * high) / 4; };
    const auto liked = double(std::ranges::count_if(row, likes));
    const std::array worth{1.0, 0.63, 0.5};
    double hits = 0;
    double gain = 0;
    double ideal = 0;
    for (int place = 0; place < 3; ++place) {
        hits += likes(row[question.listed[place]]) ? 1 : 0;
        gain += likes(row[question.listed[place]]) ? worth[place] : 0;
        ideal += place < liked ? worth[place] : 0;
    }
    return {{hits / 3, {{Slip::DivisorsSwapped, hits / liked}}},
            {hits / liked, {{Slip::DivisorsSwapped, hits / 3}}},
            {gain},
            {gain / ideal, {{Slip::IdealTooLong, gain / 2.13}}}};
}

std::vector<PartAnswers> clickAnswers(const Question& question) {
    const auto [user, item] = *question.cell;
    const GappyRow own = gappyRow(question.table, user);
    std::vector<PartAnswers> parts;
    double total = 0;
    for (int other = 0; other < question.table.userCount(); ++other) {
        const GappyRow theirs = gappyRow(question.table, other);
        double both = 0;
        for (std::size_t column = 0; column < own.size(); ++column) {
            both += own[column] && theirs[column] ? 1 : 0;
        }
        if (const double apart = knownIn(own) + knownIn(theirs); theirs[item]) {
            parts.push_back({both / (apart - both), {{Slip::SharedCountedTwice, both / apart}}});
            total += parts.back().right;
        }
    }
    parts.push_back({total, {{Slip::MeanForSum, total / double(parts.size())}}});
    return parts;
}

} // namespace

std::vector<PartAnswers> answersTo(const Question& question) {
    switch (question.topic) {
    case Topic::Method1:
    case Topic::Method2: return pairAnswers(question);
    case Topic::Cluster: return clusterAnswers(question);
    case Topic::Product: return productAnswers(question);
    case Topic::FactorError: return errorAnswers(question);
    case Topic::TopN: return topNAnswers(question);
    case Topic::Clicks: return clickAnswers(question);
    default: return neighbourAnswers(question);
    }
}

} // namespace lacuna::reference
