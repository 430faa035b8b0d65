#pragma once

#include "model/teaching/exercises/question.h"

// What counts as right for each part of a question, and what each known slip leads to. Practice, homework,
// the question banks and the web pages all go by it.
namespace lacuna {

/// The values that lie in any of some intervals.
using ValueSet = std::vector<Scale>;

bool holds(const ValueSet& intervals, double value);

struct SlipKey {
    Slip slip = Slip::BlanksAsZero;
    /// Its value; as a working, if that uses earlier answers.
    Formula working;
    ValueSet intervals;
};

/// A choice of names is a number too: the sum of 2 to the power of each one's place.
struct PartKey {
    QString prompt;
    Equation answer;
    ValueSet accepted;
    /// The right answer, rounded too far.
    ValueSet tooRough;
    std::vector<SlipKey> slips;
    /// Has names if the answer is a choice among them.
    Selection selection;

    bool isChoice() const { return !selection.names.isEmpty(); }
    /// As it would be written: "9.5", "Ben and Dev".
    QString text(int decimals = 2) const;
};

struct AnswerKey {
    /// Whose rows the question compares, which the advice on a slip depends on.
    Axis compared = Axis::Users;
    std::vector<PartKey> parts;
};

AnswerKey keyOf(const Question& question);

/// What honest rounding makes of a working. Two decimals are enough, and so are one decimal and two
/// significant figures.
ValueSet acceptedFor(const Formula& working);

double choiceValue(std::span<const int> places);
QString choiceText(const QStringList& names, double value);

/// The value of every way to choose as many names as are right.
std::vector<double> allChoices(const Selection& selection);

/// Whether two answers are far enough apart that no honest rounding of one gives the other.
bool tellApart(double a, double b);

} // namespace lacuna
