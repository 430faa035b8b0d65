#pragma once

#include "model/io/plan.h"
#include "model/io/text/records.h"

namespace lacuna {

enum class LineKind {
    Data,
    /// A comment or a ruled line.
    Remark,
    /// It starts as a comment does, but has ratings in it.
    CommentedRow
};

LineKind kindOfLine(const Record& record, int width, std::string_view delimiter);

struct BadLine {
    qint64 line = 0;
    /// The cell at fault, or -1 if it is the whole line.
    int column = -1;
    /// That cell's text, or else what the line has: "no item".
    QString text;
    /// For a line with no user or no item, what it is called instead.
    QString label;
};

/// The lines that were not read as the plan has them. Reading goes on past them, so that all are told at
/// once.
struct OddLines {
    /// Whether a line is to be read. If not, and that is news, it is recorded.
    bool admit(const Record& record, const ReadPlan& plan, const ReadOptions& options);

    void addBad(BadLine line);

    /// Takes in those of another part of the file.
    void join(const OddLines& other);

    std::vector<qint64> remarks;
    std::vector<qint64> commentedRows;
    /// The first of them, and how many there are.
    std::vector<BadLine> bad;
    qint64 badCount = 0;
};

/// Throws a DataError if there are too many.
void checkRatingCount(qint64 count);

} // namespace lacuna
