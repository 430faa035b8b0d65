#pragma once

#include "model/teaching/assignments/assignment.h"
#include "model/teaching/exercises/marking.h"

namespace lacuna {

struct MarkedPart {
    QString typed;
    Feedback feedback;
};

struct MarkedSheet {
    /// In the order of the labels. Empty if nothing was handed in.
    std::vector<MarkedPart> parts;

    bool handedIn() const { return !parts.empty(); }
    int score() const;
    /// The answers that could not be read, which have no mark until the lecturer gives one.
    int toCheck() const;
};

/// Something in the table of answers for the lecturer to look at.
struct Query {
    qint64 line = 0;
    QString student;
    QString part;
    QString problem;
};

struct Marks {
    /// In the order of the assignment's sheets.
    std::vector<MarkedSheet> sheets;
    std::vector<Query> queries;
};

/// `rows` are our own form, or any export with the students' ids in one column and the parts' labels at the
/// start of its headings. Throws a DataError if they are neither.
Marks markAnswers(const Assignment& assignment, const std::vector<TextRow>& rows,
                  const Progress& progress = {});

} // namespace lacuna
