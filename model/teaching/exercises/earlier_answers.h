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

inline Formula withOwnAnswers(Formula formula, const OwnAnswers& own) {
    if (formula.kind == Formula::Kind::Number && !formula.subscripts.isEmpty()) {
        formula.value = own.value(formula.subscripts.front(), formula.value);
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
