#include "model/teaching/exercises/common_parts.h"

#include "model/similarity/measure_rules.h"
#include "model/teaching/exercises/answer_key.h"

#include <algorithm>

namespace lacuna {
namespace {

/// `fill(row, column)` gives the value for a gap, or none to skip that column.
template <typename Fill>
Formula squaresFilledBy(const ComparedRow& a, const ComparedRow& b, Fill fill) {
    using namespace math;
    const auto valueIn = [&](const ComparedRow& row, int column) -> std::optional<Formula> {
        if (const std::optional<double> value = row.values[column]) {
            return row.asked.contains(column) ? earlier(row.asked[column], *value) : number(*value);
        }
        return fill(row, column);
    };
    std::vector<Formula> squares;
    for (int column = 0; column < std::ssize(a.values); ++column) {
        const std::optional<Formula> left = valueIn(a, column);
        const std::optional<Formula> right = valueIn(b, column);
        if (left && right) {
            squares.push_back(square(difference(*left, *right)));
        }
    }
    return sum(std::move(squares));
}

/// With the size of each difference in place of its square.
Formula withoutSquaring(Formula formula) {
    if (formula.kind == Formula::Kind::Square) {
        return math::number(std::abs(evaluate(formula.parts[0])));
    }
    std::ranges::transform(formula.parts, formula.parts.begin(), withoutSquaring);
    return formula;
}

} // namespace

void addIfDistinct(Calculation& calculation, Slip slip, const Formula& working) {
    if (const double value = evaluate(working);
        std::isfinite(value) && tellApart(value, calculation.answer.value)) {
        calculation.wrongAnswers.push_back({slip, working});
    }
}

ComparedRow comparedRow(const Ratings& table, int row) {
    ComparedRow compared{table.users().label(row), DenseRow(table.itemCount()),
                         math::number(table.ofUser(row).mean)};
    for (int column = 0; column < table.itemCount(); ++column) {
        compared.values[column] = table.at({row, column});
    }
    return compared;
}

Formula sharedSquares(const ComparedRow& a, const ComparedRow& b) {
    return squaresFilledBy(a, b, [](const ComparedRow&, int) { return std::optional<Formula>(); });
}

Formula squaresWithZeros(const ComparedRow& a, const ComparedRow& b) {
    return squaresFilledBy(a, b, [](const ComparedRow&, int) { return std::optional(math::number(0)); });
}

Calculation sharedSquaresCalculation(const ComparedRow& a, const ComparedRow& b) {
    const Formula shared = sharedSquares(a, b);
    Calculation calculation{{math::symbol("S"), shared, evaluate(shared)},
                            {{Slip::BlanksAsZero, squaresWithZeros(a, b)}}};
    addIfDistinct(calculation, Slip::NotSquared, withoutSquaring(shared));
    return calculation;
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
                                Measure measure, double distance, std::optional<int> target) {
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
    addIfDistinct(calculation, Slip::NotSquared, withoutSquaring(working));
    if (overlap.value == all.value) {
        return calculation;
    }
    calculation.wrongAnswers.push_back({Slip::BlanksAsZero, squaresWithZeros(a, b)});
    if (filled) {
        const auto columnMean = [&](const ComparedRow&, int column) {
            return std::optional(number(table.ofItem(column).mean));
        };
        calculation.wrongAnswers.push_back({Slip::WrongMean, squaresFilledBy(a, b, columnMean)});
        addIfDistinct(calculation, Slip::SharedOnly, shared);
    } else {
        calculation.wrongAnswers.push_back({Slip::ScaleLeftOut, shared});
        calculation.wrongAnswers.push_back(
            {Slip::ScaleUpsideDown, product({shared, fraction(overlap, all)})});
    }
    if (target) {
        addIfDistinct(calculation, Slip::TargetLeftOut,
                      filled ? difference(working, working.parts[*target])
                             : product({fraction(number(all.value - 1), overlap), shared}));
    }
    return calculation;
}

Calculation similarityCalculation(const QString& a, const QString& b, const Formula& distance,
                                  double similarity) {
    using namespace math;
    return {{symbol("sim", a, b), similarityFormula(FromDistance::Root, distance), similarity},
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
