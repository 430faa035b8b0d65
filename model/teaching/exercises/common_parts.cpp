#include "model/teaching/exercises/common_parts.h"

#include "model/similarity/measure_rules.h"

#include <algorithm>

namespace lacuna {
namespace {

/// `fill(row, column)` gives the value for a gap, or none to skip that column.
template <typename Fill>
Formula squaresFilledBy(const ComparedRow& a, const ComparedRow& b, Fill fill) {
    using namespace math;
    std::vector<Formula> squares;
    for (int column = 0; column < std::ssize(a.values); ++column) {
        const std::optional<double> left = a.values[column] ? a.values[column] : fill(a, column);
        const std::optional<double> right = b.values[column] ? b.values[column] : fill(b, column);
        if (left && right) {
            squares.push_back(square(difference(number(*left), number(*right))));
        }
    }
    return sum(std::move(squares));
}

} // namespace

ComparedRow comparedRow(const Ratings& table, int row) {
    ComparedRow compared{table.users().label(row), DenseRow(table.itemCount()), table.ofUser(row).mean};
    for (int column = 0; column < table.itemCount(); ++column) {
        compared.values[column] = table.at({row, column});
    }
    return compared;
}

Formula sharedSquares(const ComparedRow& a, const ComparedRow& b) {
    return squaresFilledBy(a, b, [](const ComparedRow&, int) { return std::optional<double>(); });
}

Formula squaresWithZeros(const ComparedRow& a, const ComparedRow& b) {
    return squaresFilledBy(a, b, [](const ComparedRow&, int) { return std::optional(0.0); });
}

Calculation meanCalculation(const Ratings& table, int row) {
    using namespace math;
    const SparseRow& rated = table.ofUser(row);
    std::vector<Formula> values;
    std::ranges::transform(rated.values(), std::back_inserter(values),
                           [](double value) { return number(value); });
    const Formula total = sum(std::move(values));
    Calculation calculation{
        {symbol("mean", table.users().label(row)), fraction(total, number(rated.count)), rated.mean}};
    if (rated.count < table.itemCount()) {
        calculation.wrongAnswers.push_back({Slip::BlanksAsZero, fraction(total, number(table.itemCount()))});
    }
    for (int column = 0; column < table.itemCount(); ++column) {
        if (!rated.at(column)) {
            calculation.wrongAnswers.push_back({Slip::WrongMean, number(table.ofItem(column).mean)});
        }
    }
    return calculation;
}

Calculation distanceCalculation(const Ratings& table, const ComparedRow& a, const ComparedRow& b,
                                Measure measure, double distance) {
    using namespace math;
    const Formula shared = sharedSquares(a, b);
    const Formula overlap = number(double(shared.parts.size()));
    const Formula all = number(table.itemCount());
    const bool filled = measure == Measure::Method1;
    const Formula working =
        filled ? squaresFilledBy(a, b, [](const ComparedRow& row, int) { return std::optional(row.mean); })
               : product({fraction(all, overlap), shared});
    Calculation calculation{{symbol("D", a.name, b.name), working, distance},
                            {{Slip::RootTooSoon, root(working)}}};
    if (overlap.value == all.value) {
        return calculation;
    }
    calculation.wrongAnswers.push_back({Slip::BlanksAsZero, squaresWithZeros(a, b)});
    if (filled) {
        const auto columnMean = [&](const ComparedRow&, int column) {
            return std::optional(table.ofItem(column).mean);
        };
        calculation.wrongAnswers.push_back({Slip::WrongMean, squaresFilledBy(a, b, columnMean)});
    } else {
        calculation.wrongAnswers.push_back({Slip::ScaleLeftOut, shared});
        calculation.wrongAnswers.push_back(
            {Slip::ScaleUpsideDown, product({shared, fraction(overlap, all)})});
    }
    return calculation;
}

Calculation similarityCalculation(const QString& a, const QString& b, const Comparison& comparison) {
    using namespace math;
    const Formula distance = number(comparison.distance);
    return {{symbol("sim", a, b), similarityFormula(FromDistance::Root, distance), comparison.similarity},
            {{Slip::RootForgotten, similarityFormula(FromDistance::Squared, distance)},
             {Slip::RootTwice, similarityFormula(FromDistance::Root, root(distance))}}};
}

QString conventionText(Measure measure, Axis between) {
    const QString column = nounFor(across(between));
    if (measure == Measure::Method1) {
        return QString(
                   "Use Method 1: fill each %1's gaps with that %1's own mean. The distance D is the sum of "
                   "squared differences over all %2s.")
            .arg(nounFor(between), column);
    }
    return QString("Use Method 2: sum the squared differences over the c %1s where both have a value. The "
                   "distance D is that sum, scaled up to all n %1s.")
        .arg(column);
}

} // namespace lacuna
