#pragma once

#include "model/working/formula.h"

#include <QMap>

#include <algorithm>

// A part's working may use what earlier parts came to. Each such number is tagged, so that a student's own
// answer can take its place.
namespace lacuna {

/// A student's own numbers, by tag.
using OwnAnswers = QMap<QString, double>;

inline QString tagOfPart(std::size_t part) {
    return QString::number(part);
}

/// For how near the chosen neighbour of this rank is, and for its rating.
inline QString tagOfNearness(int rank) {
    return "near" + QString::number(rank);
}

inline QString tagOfRating(int rank) {
    return "rating" + QString::number(rank);
}

inline Formula earlier(const QString& tag, double value) {
    return {.value = value, .subscripts = {tag}};
}

/// The parts that ask for a centre's value, and for its distance.
struct AskedCentre {
    int valuePart = 0;
    int distancePart = 0;
};

/// The value of whichever the student finds to be nearer.
inline Formula earlierOfNearer(AskedCentre nearer, AskedCentre farther, double value) {
    return {.value = value,
            .subscripts = {tagOfPart(nearer.valuePart), tagOfPart(nearer.distancePart),
                           tagOfPart(farther.valuePart), tagOfPart(farther.distancePart)}};
}

inline Formula withOwnAnswers(Formula formula, const OwnAnswers& own) {
    if (const QStringList& tags = formula.subscripts;
        formula.kind == Formula::Kind::Number && !tags.isEmpty()) {
        const bool swapped = tags.size() == 4 && own.value(tags[3], qQNaN()) < own.value(tags[1], qQNaN());
        formula.value = own.value(tags[swapped ? 2 : 0], formula.value);
    }
    for (Formula& part : formula.parts) {
        part = withOwnAnswers(std::move(part), own);
    }
    return formula;
}

inline bool usesEarlierAnswers(const Formula& formula) {
    return formula.kind == Formula::Kind::Number ? !formula.subscripts.isEmpty()
                                                 : std::ranges::any_of(formula.parts, usesEarlierAnswers);
}

} // namespace lacuna
