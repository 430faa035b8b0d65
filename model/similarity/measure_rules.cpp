#include "model/similarity/measure_rules.h"

#include <array>

namespace lacuna {

QString ruleInWords(const MeasureDefinition& measure, Axis between) {
    const QString row = nounFor(between);
    const QString column = nounFor(across(between));
    const QString shared = between == Axis::Users ? "items that both rated" : "users who rated both";
    const QStringList subtractions{"", "Subtract each " + row + "'s own mean from the ratings. ",
                                   "Subtract each " + column + "'s mean from the ratings. ",
                                   "Subtract the baseline from each rating. "};
    const QString& subtract = subtractions[int(measure.offset)];
    switch (measure.form) {
    case Form::FilledDistance:
        return "With the gaps filled, add up the squared differences over all " + column + "s.";
    case Form::ScaledDistance:
        return "Add up the squared differences over the c " + shared + ", then scale up to all n " + column +
               "s.";
    case Form::SharedDistance: return "Add up the squared differences over the " + shared + ".";
    case Form::AbsoluteDistance:
        return "Over the " + shared + ", take the smaller rating from the larger, and add up.";
    case Form::MeanSquaredDifference: return "Average the squared differences over the c " + shared + ".";
    case Form::SharedCosine:
        return subtract + "Take the cosine over the " + shared +
               (measure.shrinkage > 0 ? ", and shrink it when their number c is small." : ".");
    case Form::Correlation:
        return "Over the " + shared + ", subtract each one's mean there, and take the cosine.";
    case Form::WholeCosine:
        return subtract + "Count each gap as 0, and take the cosine over all " + column + "s.";
    case Form::Jaccard: break;
    }
    return "Ignore the values. Of the " + column + "s with a value from either, count the share with both.";
}

Formula ruleInSymbols(const MeasureDefinition& measure, Axis between) {
    using namespace math;
    const QString index = between == Axis::Users ? "i" : "u";
    const auto rating = [&](const QString& row) {
        const std::array subtracted{Formula(), symbol("mean", row), symbol("mean", index),
                                    symbol("baseline")};
        const bool centred = measure.isCosine() && measure.offset != Offset::None;
        return centred ? difference(symbol(row, index), subtracted[int(measure.offset)]) : symbol(row, index);
    };
    const Formula a = rating("a");
    const Formula b = rating("b");
    const Formula c = symbol("c");
    const QString range = measure.form == Form::FilledDistance ? "all" : "shared";
    const QString own = measure.form == Form::WholeCosine ? "rated" : QString();
    Formula squares = sumOver(range, square(difference(a, b)));
    const Formula cosine =
        cosineFormula(sumOver(range, product({a, b})), sumOver(own, square(a)), sumOver(own, square(b)));
    switch (measure.form) {
    case Form::FilledDistance:
    case Form::SharedDistance: return squares;
    case Form::AbsoluteDistance:
        return sumOver(range, difference(symbol("larger", index), symbol("smaller", index)));
    case Form::ScaledDistance: return product({fraction(symbol("n"), c), squares});
    case Form::MeanSquaredDifference: return similarityFormula(FromDistance::Squared, fraction(squares, c));
    case Form::SharedCosine:
    case Form::Correlation:
    case Form::WholeCosine:
        return measure.shrinkage > 0 ? product({shrinkageFormula(c, measure.shrinkage), cosine}) : cosine;
    case Form::Jaccard: break;
    }
    return fraction(symbol("both"), symbol("either"));
}

Formula similarityFormula(FromDistance rule, const Formula& distance) {
    using namespace math;
    const Formula length = rule == FromDistance::Squared ? distance : root(distance);
    return fraction(number(1), rule == FromDistance::Inverse ? length : sum({number(1), length}));
}

Formula cosineFormula(Formula cross, Formula squaresA, Formula squaresB) {
    using namespace math;
    return fraction(std::move(cross), product({root(std::move(squaresA)), root(std::move(squaresB))}));
}

Formula shiftFormula(Formula cosine) {
    using namespace math;
    return fraction(sum({number(1), std::move(cosine)}), number(2));
}

Formula shrinkageFormula(const Formula& overlap, double shrinkage) {
    using namespace math;
    const Formula lessOne = difference(overlap, number(1));
    return fraction(lessOne, sum({lessOne, number(shrinkage)}));
}

} // namespace lacuna
