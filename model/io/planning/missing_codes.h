#pragma once

#include "model/io/planning/planner.h"
#include "model/ratings/ratings.h"

#include <set>

// Tells ratings from the numbers that stand for "unrated".
namespace lacuna {

/// How a set of numbers is spread.
struct ValueTally {
    void add(double value);

    qint64 count = 0;
    qint64 zeros = 0;
    /// How many are above 0 and at most 1, and how many are above 10.
    qint64 ones = 0;
    qint64 large = 0;
    /// Whether any lies between half steps.
    bool fine = false;
    /// The two lowest and the two highest different numbers: the outer pair, and the inner.
    Scale range{qInf(), -qInf()};
    Scale inner{qInf(), -qInf()};
    /// The numbers nearest to 10, at or below it and above it.
    Scale aroundTen{-qInf(), qInf()};
};

ValueTally tallyOf(const Ratings& ratings);

/// 99, 999 or 9999.
bool isNines(double value);

/// Numbers that may be no ratings: all those from `below` down, and from `above` up.
struct Suspects {
    bool contains(double value) const { return value <= below || value >= above; }
    bool any() const { return qIsFinite(below) || qIsFinite(above); }

    double below = -qInf();
    double above = qInf();
    /// If there is just one, and the evidence leaves no doubt that it stands for a gap.
    std::optional<double> code;
};

/// `gaps` counts a table's missing cells. A list has no such count.
Suspects suspectsIn(const ValueTally& tally, std::optional<qint64> gaps);

/// Whether a list of these ratings would raise a question.
bool listHasSuspects(const Ratings& ratings);

/// Gathers the numbers that are suspect, to ask about them.
class SuspectQuestion {
public:
    /// `place` says where this one is, and is called only for the first.
    void add(double value, const std::function<QString()>& place);
    void ask(const ValueTally& tally, Planner& planner) const;

private:
    std::set<double> values_;
    qint64 count_ = 0;
    QString first_;
};

/// Notes that 0 was kept as a rating, if there is much of it.
void noteManyZeros(const ValueTally& tally, Planner& planner);

} // namespace lacuna
