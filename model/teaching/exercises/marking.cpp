#include "model/teaching/exercises/marking.h"

#include "model/core/text.h"
#include "model/rendering/notation.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace lacuna {
namespace {

struct TypedNumber {
    double value = 0;
    int decimals = 0;
};

std::optional<TypedNumber> readAnswer(QString typed) {
    static const QRegularExpression form(
        R"(^[=≈]? ?([+-]?)(?:(\d+) (?=\d+ ?/))?(\d+\.?\d*|\.\d+)(?: ?/ ?(\d+\.?\d*|\.\d+))?$)");
    const auto match = form.match(typed.replace(',', '.').replace(minusSign, '-').simplified());
    const bool fraction = match.capturedLength(4) > 0;
    const QString digits = match.captured(3);
    const double size =
        match.captured(2).toDouble() + digits.toDouble() / (fraction ? match.captured(4).toDouble() : 1);
    if (!match.hasMatch() || !std::isfinite(size)) {
        return std::nullopt;
    }
    constexpr int asGoodAsExact = 9;
    return TypedNumber{match.captured(1) == "-" ? -size : size,
                       fraction ? asGoodAsExact : int(digits.section('.', 1).size())};
}

Formula withGivenAnswers(Formula formula, const std::vector<std::pair<double, double>>& given) {
    const auto earlier = std::ranges::find(given, formula.value, &std::pair<double, double>::first);
    if (formula.kind == Formula::Kind::Number && earlier != given.end()) {
        formula.value = earlier->second;
    }
    for (Formula& part : formula.parts) {
        part = withGivenAnswers(std::move(part), given);
    }
    return formula;
}

/// Rounds the numbers that go in and, if `throughout`, each result on the way.
double workedByHand(Formula formula, int decimals, bool throughout) {
    for (Formula& part : formula.parts) {
        const bool rounded = throughout || part.kind == Formula::Kind::Number;
        const double value = workedByHand(part, decimals, throughout);
        part = math::number(rounded ? roundHalfUp(value, decimals) : value);
    }
    return evaluate(formula);
}

/// How many decimals give two significant figures, and at least one.
int decimalsNeeded(double value) {
    return std::abs(value) < 1e-9 ? 1 : std::max(1, 1 - int(std::floor(std::log10(std::abs(value)))));
}

/// From the least to the most that honest rounding makes of a working.
Scale honestRange(const Formula& working, const std::vector<std::pair<double, double>>& given) {
    const double exact = evaluate(working);
    Scale range{exact, exact};
    for (const Formula& start : {working, withGivenAnswers(working, given)}) {
        for (const int extra : {0, 1, 2, 10}) {
            for (const bool throughout : {false, true}) {
                const double value =
                    workedByHand(start, std::max(2, decimalsNeeded(exact) - 1) + extra, throughout);
                if (std::isfinite(value)) {
                    range = {std::min(range.low, value), std::max(range.high, value)};
                }
            }
        }
    }
    return range;
}

bool roundsInto(double typed, Scale range, int decimals) {
    const double unit = std::pow(10.0, -decimals);
    const double slack = 1e-6 * unit + 1e-12 * std::abs(typed);
    // From two decimals on, cutting the digits off is as good as rounding them.
    const double below = (decimals >= 2 && typed > 0 ? unit - 2 * slack : unit / 2) + slack;
    return typed >= range.low - below && typed <= range.high + unit / 2 + slack;
}

bool agreesWith(TypedNumber typed, Scale range) {
    const int needed = decimalsNeeded(std::max(std::abs(range.low), std::abs(range.high)));
    return roundsInto(typed.value, range, std::clamp(typed.decimals, needed, needed + 1));
}

} // namespace

Feedback Attempt::answer(const QString& typed) {
    const auto& [right, wrongAnswers] = std::get<Calculation>(part().task);
    const std::optional<TypedNumber> number = readAnswer(typed);
    if (!number) {
        return {Feedback::Kind::Unreadable, {}, "Type a number, such as 3.5 or 7/2."};
    }
    const Scale range = honestRange(right.working, given_);
    if (agreesWith(*number, range)) {
        given_.emplace_back(right.value, number->value);
        return settle(Feedback::Kind::Right, "Right.");
    }
    const bool close = roundsInto(number->value, range, number->decimals);
    std::vector<Slip> slips;
    for (const WrongAnswer& wrongAnswer : wrongAnswers) {
        const Scale leadsTo = honestRange(wrongAnswer.working, given_);
        const bool roughly =
            !close && number->decimals >= 2 && roundsInto(number->value, leadsTo, number->decimals);
        if ((roughly || agreesWith(*number, leadsTo)) && std::ranges::count(slips, wrongAnswer.slip) == 0) {
            slips.push_back(wrongAnswer.slip);
        }
    }
    if (!slips.empty()) {
        return slipped(slips);
    }
    const bool whole = right.value == std::round(right.value);
    if (!whole && number->value != 0 && close) {
        return {Feedback::Kind::TooRough, {}, "Close, but rounded too far. Give more decimals."};
    }
    return settle(Feedback::Kind::Wrong, "Not quite. Check your arithmetic and try again.");
}

Feedback Attempt::choose(std::vector<int> chosen) {
    const auto& selection = std::get<Selection>(part().task);
    std::ranges::sort(chosen);
    if (chosen == selection.right) {
        return settle(Feedback::Kind::Right, "Right.");
    }
    if (std::ranges::find_first_of(chosen, selection.nonRaters) != chosen.end()) {
        return slipped({Slip::NonRaterCounted});
    }
    if (chosen.size() != selection.right.size()) {
        return {Feedback::Kind::Unreadable, {}, QString("Choose exactly %1.").arg(selection.right.size())};
    }
    return chosen == selection.farthest
               ? slipped({Slip::FarthestTaken})
               : settle(Feedback::Kind::Wrong, "Not quite. Compare the distances again.");
}

void Attempt::skip() {
    ++done_;
    erred_ = false;
}

Feedback Attempt::settle(Feedback::Kind kind, const QString& message) {
    if (kind == Feedback::Kind::Right) {
        rightFirstTime_ += erred_ ? 0 : 1;
        skip();
    } else {
        erred_ = true;
    }
    return {kind, {}, message};
}

Feedback Attempt::slipped(const std::vector<Slip>& slips) {
    erred_ = true;
    QStringList advice;
    for (const Slip slip : slips) {
        advice << adviceOn(slip, question_.settings.axis());
    }
    return {Feedback::Kind::Slipped, slips, advice.join("\nOr else: ")};
}

bool tellApart(double a, double b) {
    // Not round numbers, so that no easy table sits on the line where a last digit would decide.
    return std::abs(a - b) > (std::max(std::abs(a), std::abs(b)) < 0.9973 ? 0.0213 : 0.1171);
}

QString answerText(const Part& part) {
    if (const auto* calculation = std::get_if<Calculation>(&part.task)) {
        return numberText(calculation->answer.value, 2);
    }
    const auto& selection = std::get<Selection>(part.task);
    QStringList names;
    for (const int place : selection.right) {
        names << selection.names[place];
    }
    return listText(names);
}

} // namespace lacuna
