#include "model/teaching/exercises/answer_key.h"

#include "model/core/text.h"
#include "model/rendering/notation.h"
#include "model/teaching/exercises/earlier_answers.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lacuna {
namespace {

/// Rounds the numbers that go in and, if `throughout`, each result on the way.
double workedByHand(const Formula& formula, int decimals, bool throughout) {
    Formula flat{formula.kind, formula.value};
    for (const Formula& part : formula.parts) {
        const bool rounded = throughout || part.kind == Formula::Kind::Number;
        const double value = workedByHand(part, decimals, throughout);
        flat.parts.push_back(math::number(rounded ? roundHalfUp(value, decimals) : value));
    }
    return evaluate(flat);
}

/// How many decimals give two significant figures, and at least one.
int decimalsNeeded(Scale range) {
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    return size < 1e-9 ? 1 : std::max(1, 1 - int(std::floor(std::log10(size))));
}

Scale widenedTo(Scale range, double value) {
    return std::isfinite(value) ? Scale{std::min(range.low, value), std::max(range.high, value)} : range;
}

/// From the least to the most that honest rounding makes of a working.
Scale honestRange(const Formula& working) {
    const double exact = evaluate(working);
    Scale range{exact, exact};
    const int decimals = std::max(2, decimalsNeeded(range) - 1);
    // 2.22497 is written down as 2.225, and then given as 2.23.
    range = widenedTo(range, roundHalfUp(exact, decimals + 1));
    for (const int extra : {0, 1, 2}) {
        for (const bool throughout : {false, true}) {
            range = widenedTo(range, workedByHand(working, decimals + extra, throughout));
        }
    }
    return range;
}

/// All that could come of giving a value in the range to so many decimals.
Scale reachAt(Scale range, int decimals) {
    const double unit = std::pow(10.0, -decimals);
    // From two decimals on, cutting the digits off is as good as rounding them.
    const double below = decimals >= 2 && range.low > 0 ? unit * 0.999 : unit / 2;
    return {roundHalfUp(range.low - below, decimals + 5), roundHalfUp(range.high + unit / 2, decimals + 5)};
}

/// Adds each number of so many decimals that is within reach, unless it is there already.
void addRoundings(ValueSet& values, Scale range, int decimals) {
    // A wild answer to an earlier part can make the range as wide as it likes.
    constexpr int most = 20;
    const auto [low, high] = reachAt(range, decimals);
    const double unit = std::pow(10.0, -decimals);
    for (int step = 0; step < most; ++step) {
        const double value = roundHalfUp(roundHalfUp(low, decimals) + step * unit, decimals);
        if (holds({{low, high}}, value) && !holds(values, value)) {
            values.push_back({value, value});
        }
        if (value >= high) {
            break;
        }
    }
}

ValueSet acceptedIn(Scale range) {
    ValueSet values{reachAt(range, decimalsNeeded(range) + 1)};
    addRoundings(values, range, decimalsNeeded(range));
    // Sheets ask for two decimals, so those are enough unless nothing is left of the number.
    if (std::min(std::abs(range.low), std::abs(range.high)) >= 0.005) {
        addRoundings(values, range, 2);
    }
    return values;
}

PartKey keyOfCalculation(const Calculation& calculation) {
    const auto& [answer, wrongAnswers, byHand] = calculation;
    const Scale range = widenedTo(honestRange(answer.working), byHand.value_or(answer.value));
    PartKey key{.answer = answer, .accepted = acceptedIn(range)};
    for (int decimals = 0; decimals < decimalsNeeded(range) && answer.value != std::round(answer.value);
         ++decimals) {
        addRoundings(key.tooRough, range, decimals);
    }
    std::erase_if(key.tooRough,
                  [&](Scale rough) { return rough.low == 0 || holds(key.accepted, rough.low); });
    for (const auto& [slip, working] : wrongAnswers) {
        const Scale leadsTo = honestRange(working);
        ValueSet values = acceptedIn(leadsTo);
        addRoundings(values, leadsTo, 2);
        std::erase_if(values, [&](Scale one) {
            return one.low == one.high && holds(key.tooRough, one.low) && decimalsNeeded(leadsTo) > 2;
        });
        key.slips.push_back(
            {slip, usesEarlierAnswers(working) ? working : math::number(evaluate(working)), values});
    }
    return key;
}

PartKey keyOfSelection(const Selection& selection) {
    const double right = choiceValue(selection.right);
    PartKey key{
        .answer = {{}, math::number(right), right}, .accepted = {{right, right}}, .selection = selection};
    for (const double choice : allChoices(selection)) {
        bool nonRater = false;
        for (std::size_t place = 0; place < selection.ratings.size(); ++place) {
            nonRater |= (unsigned(choice) >> place & 1) != 0 && !selection.ratings[place];
        }
        if (nonRater || (choice == choiceValue(selection.farthest) && choice != right)) {
            key.slips.push_back({nonRater ? Slip::NonRaterCounted : Slip::FarthestTaken,
                                 math::number(choice),
                                 {{choice, choice}}});
        }
    }
    return key;
}

} // namespace

bool holds(const ValueSet& intervals, double value) {
    const double slack = 1e-9 * std::max(1.0, std::abs(value));
    return std::ranges::any_of(
        intervals, [&](Scale one) { return value >= one.low - slack && value <= one.high + slack; });
}

QString PartKey::text(int decimals) const {
    return isChoice() ? choiceText(selection.names, answer.value) : numberText(answer.value, decimals);
}

AnswerKey keyOf(const Question& question) {
    AnswerKey key{question.settings.axis()};
    for (const Part& part : question.parts) {
        const auto* calculation = std::get_if<Calculation>(&part.task);
        key.parts.push_back(calculation ? keyOfCalculation(*calculation)
                                        : keyOfSelection(std::get<Selection>(part.task)));
        key.parts.back().prompt = part.prompt;
    }
    return key;
}

ValueSet acceptedFor(const Formula& working) {
    return std::isfinite(evaluate(working)) ? acceptedIn(honestRange(working)) : ValueSet();
}

double choiceValue(std::span<const int> places) {
    unsigned bits = 0;
    for (const int place : places) {
        bits |= 1U << place;
    }
    return bits;
}

QString choiceText(const QStringList& names, double value) {
    QStringList chosen;
    for (int place = 0; place < names.size(); ++place) {
        if ((unsigned(value) >> place & 1) != 0) {
            chosen << names[place];
        }
    }
    return listText(chosen);
}

std::vector<double> allChoices(const Selection& selection) {
    std::vector<double> choices;
    for (unsigned bits = 0; bits < 1U << selection.names.size(); ++bits) {
        if (std::popcount(bits) == std::ssize(selection.right)) {
            choices.push_back(bits);
        }
    }
    return choices;
}

bool tellApart(double a, double b) {
    // Not round numbers, so that no easy table sits on the line where a last digit would decide.
    return std::abs(a - b) > (std::max(std::abs(a), std::abs(b)) < 0.9973 ? 0.0213 : 0.1171);
}

} // namespace lacuna
