#include "tests/reference/neighbours.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lacuna::reference {
namespace {

using PlainValues = std::vector<double>;

double plainMean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

double plainRowMean(const Ratings& table, int row) {
    return plainMean(table.ofUser(row).values());
}

double plainDeviation(std::span<const double> values) {
    PlainValues squares;
    std::ranges::transform(values, std::back_inserter(squares),
                           [mean = plainMean(values)](double value) { return std::pow(value - mean, 2); });
    return std::sqrt(plainMean(squares));
}

PlainValues allValues(const Ratings& ratings) {
    PlainValues values;
    ratings.forEach([&](const Rating& rating) { values.push_back(rating.value); });
    return values;
}

double plainOverallMean(const Ratings& ratings) {
    return plainMean(allValues(ratings));
}

std::optional<double> plainCosine(const PlainValues& x, const PlainValues& y) {
    const double xx = std::inner_product(x.begin(), x.end(), x.begin(), 0.0);
    const double yy = std::inner_product(y.begin(), y.end(), y.begin(), 0.0);
    if (xx < 1e-20 || yy < 1e-20) {
        return std::nullopt;
    }
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0) / std::sqrt(xx * yy);
}

Cell turnedBack(Axis axis, int row, int column) {
    return axis == Axis::Users ? Cell{row, column} : Cell{column, row};
}

/// One row's value in each column that the measure uses.
PlainValues usedValues(const Ratings& ratings, Axis between, int row, int other, Measure measure) {
    const Ratings table = ratings.along(between);
    const bool whole = measure == Measure::Method1 || measure == Measure::CosineZero ||
                       measure == Measure::CentredCosine || measure == Measure::AdjustedCosineZero;
    PlainValues values;
    for (int column = 0; column < table.itemCount(); ++column) {
        const auto rating = table.at({row, column});
        if (table.ofItem(column).empty() || (!whole && !(rating && table.at({other, column})))) {
            continue;
        }
        if (!rating) {
            values.push_back(measure == Measure::Method1 ? plainRowMean(table, row) : 0);
        } else if (measure == Measure::PearsonOwnMean || measure == Measure::CentredCosine) {
            values.push_back(*rating - plainRowMean(table, row));
        } else if (measure == Measure::AdjustedCosine || measure == Measure::AdjustedCosineZero) {
            values.push_back(*rating - plainRowMean(table.transposed(), column));
        } else if (measure == Measure::PearsonBaseline) {
            values.push_back(*rating - baseline(ratings, turnedBack(between, row, column)));
        } else {
            values.push_back(*rating);
        }
    }
    const double sharedMean = measure == Measure::Pearson && !values.empty() ? plainMean(values) : 0;
    for (double& value : values) {
        value -= sharedMean;
    }
    return values;
}

bool comparable(const Ratings& ratings, Axis between, int a, int b, const Settings& settings) {
    const Ratings table = ratings.along(between);
    return !table.ofUser(a).empty() && !table.ofUser(b).empty() &&
           overlap(ratings, between, a, b) >= settings.minOverlap;
}

double plainSquaredDifferences(const PlainValues& x, const PlainValues& y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0, std::plus(),
                              [](double p, double q) { return (p - q) * (p - q); });
}

} // namespace

int overlap(const Ratings& ratings, Axis between, int a, int b) {
    const Ratings table = ratings.along(between);
    return int(std::ranges::count_if(table.ofUser(a).columns(),
                                     [&](int column) { return table.at({b, column}).has_value(); }));
}

std::optional<double> distance(const Ratings& ratings, Axis between, int a, int b, const Settings& settings) {
    const Measure measure = settings.similarity;
    if (!comparable(ratings, between, a, b, settings) ||
        (measure != Measure::Method1 && measure != Measure::Method2 && measure != Measure::Euclidean &&
         measure != Measure::Manhattan)) {
        return std::nullopt;
    }
    const PlainValues x = usedValues(ratings, between, a, b, measure);
    if (x.empty()) {
        return std::nullopt;
    }
    const PlainValues y = usedValues(ratings, between, b, a, measure);
    if (measure == Measure::Manhattan) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0, std::plus(),
                                  [](double p, double q) { return std::abs(p - q); });
    }
    const double squares = plainSquaredDifferences(x, y);
    const auto n = double(usedValues(ratings, between, a, b, Measure::Method1).size());
    return measure == Measure::Method2 ? squares * n / double(x.size()) : squares;
}

std::optional<double> similarity(const Ratings& ratings, Axis between, int a, int b,
                                 const Settings& settings) {
    if (const auto d = distance(ratings, between, a, b, settings)) {
        if (settings.similarity == Measure::Manhattan) {
            return 1 / (1 + *d);
        }
        return settings.fromDistance == FromDistance::Root      ? 1 / (1 + std::sqrt(*d))
               : settings.fromDistance == FromDistance::Squared ? 1 / (1 + *d)
                                                                : 1 / std::sqrt(*d);
    }
    if (!comparable(ratings, between, a, b, settings)) {
        return std::nullopt;
    }
    const double c = overlap(ratings, between, a, b);
    if (settings.similarity == Measure::Jaccard) {
        const Ratings table = ratings.along(between);
        return c / (table.ofUser(a).size() + table.ofUser(b).size() - c);
    }
    const PlainValues x = usedValues(ratings, between, a, b, settings.similarity);
    const PlainValues y = usedValues(ratings, between, b, a, settings.similarity);
    if (settings.similarity == Measure::Msd && c > 0) {
        return 1 / (1 + plainSquaredDifferences(x, y) / c);
    }
    auto cosine = plainCosine(x, y);
    if (cosine && settings.similarity == Measure::PearsonBaseline) {
        *cosine *= (c - 1) / (c - 1 + 100);
    }
    return cosine && settings.shift ? (1 + *cosine) / 2 : cosine;
}

std::vector<int> neighbours(const Ratings& ratings, Cell cell, const Settings& settings) {
    const Axis axis = settings.axis();
    const Ratings table = ratings.along(axis);
    const Cell turned = turnedBack(axis, cell.user, cell.item);
    const bool negative =
        settings.negative && settings.centre != Centre::None && settings.weights == Weights::Similarity;
    std::vector<std::tuple<double, int, std::string, int>> ranked;
    for (int other = 0; other < table.userCount(); ++other) {
        const double rounded =
            std::round(similarity(ratings, axis, turned.user, other, settings).value_or(0) * 1e10);
        if (other != turned.user && (negative ? rounded != 0 : rounded > 0) &&
            (settings.neighbours == Neighbourhood::Overall || table.at({other, turned.item}))) {
            ranked.emplace_back(-rounded, -overlap(ratings, axis, turned.user, other),
                                table.users().id(other).toStdString(), other);
        }
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min<std::size_t>(ranked.size(), *settings.k));
    std::vector<int> chosen;
    bool perfect = false;
    for (const auto& [closeness, shared, name, other] : ranked) {
        if (table.at({other, turned.item}) && (!perfect || std::isinf(closeness))) {
            chosen.push_back(other);
            perfect = std::isinf(closeness) && settings.weights == Weights::Similarity;
        }
    }
    return chosen;
}

double prediction(const Ratings& ratings, Cell cell, const Settings& settings) {
    const Axis axis = settings.axis();
    const Ratings table = ratings.along(axis);
    const Cell turned = turnedBack(axis, cell.user, cell.item);
    const auto centre = [&](int row) {
        return settings.centre == Centre::None       ? 0
               : settings.centre != Centre::Baseline ? plainRowMean(table, row)
                                                     : baseline(ratings, turnedBack(axis, row, turned.item));
    };
    const auto unit = [&](int row) {
        const double own = plainDeviation(table.ofUser(row).values());
        const double overall = plainDeviation(allValues(ratings));
        return settings.centre != Centre::ZScore ? 1 : own > 1e-10 ? own : overall > 1e-10 ? overall : 1;
    };
    double sum = 0;
    double weights = 0;
    for (const int other : neighbours(ratings, cell, settings)) {
        const double closeness = *similarity(ratings, axis, turned.user, other, settings);
        const double weight = settings.weights == Weights::Equal || std::isinf(closeness) ? 1 : closeness;
        sum += weight * (*table.at({other, turned.item}) - centre(other)) / unit(other);
        weights += std::abs(weight);
    }
    const double value = weights > 0 ? centre(turned.user) + unit(turned.user) * sum / weights
                         : !table.ofUser(turned.user).empty() ? plainRowMean(table, turned.user)
                         : !table.ofItem(turned.item).empty() ? plainRowMean(table.transposed(), turned.item)
                                                              : plainOverallMean(ratings);
    const Scale scale = settings.scale.value_or(ratings.range());
    return settings.clip ? std::clamp(value, scale.low, scale.high) : value;
}

double baseline(const Ratings& ratings, Cell cell) {
    const double mean = plainOverallMean(ratings);
    PlainValues userBias(ratings.userCount());
    PlainValues itemBias(ratings.itemCount());
    for (int round = 0; round < 10; ++round) {
        std::ranges::fill(itemBias, 0);
        ratings.forEach([&](const Rating& r) {
            itemBias[r.item] += (r.value - mean - userBias[r.user]) / (10 + ratings.ofItem(r.item).count);
        });
        std::ranges::fill(userBias, 0);
        ratings.forEach([&](const Rating& r) {
            userBias[r.user] += (r.value - mean - itemBias[r.item]) / (15 + ratings.ofUser(r.user).count);
        });
    }
    return mean + userBias[cell.user] + itemBias[cell.item];
}

std::optional<double> slopeOne(const Ratings& ratings, Cell cell) {
    double sum = 0;
    double weights = 0;
    for (const int item : ratings.ofUser(cell.user).columns()) {
        PlainValues gaps;
        for (int user = 0; user < ratings.userCount(); ++user) {
            if (ratings.at({user, item}) && ratings.at({user, cell.item})) {
                gaps.push_back(*ratings.at({user, cell.item}) - *ratings.at({user, item}));
            }
        }
        if (!gaps.empty()) {
            sum += double(gaps.size()) * (*ratings.at({cell.user, item}) + plainMean(gaps));
            weights += double(gaps.size());
        }
    }
    return weights > 0 ? std::optional(sum / weights) : std::nullopt;
}

} // namespace lacuna::reference
