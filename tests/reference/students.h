#pragma once

#include "model/teaching/exercises/question.h"

namespace lacuna::reference {

/// What students write for one part of a question.
struct PartAnswers {
    double right = 0;
    std::vector<std::pair<Slip, double>> slips;
    /// In place of a number, for the part that asks for the neighbours.
    QStringList names;
};

/// Works a question by the plain formulas. It reads only what the question gives, never its parts.
std::vector<PartAnswers> answersTo(const Question& question);

} // namespace lacuna::reference
