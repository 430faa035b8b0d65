#include "model/teaching/assignments/marks.h"

#include "model/core/error.h"
#include "model/core/parallel.h"
#include "model/core/text.h"

#include <QHash>
#include <QRegularExpression>

#include <utility>

namespace lacuna {
namespace {

/// "1a" from "1a", "Q1 (a)" or "1a. What is D?", or after the question's own number: "5501: 1a".
QString labelIn(const QString& heading) {
    static const QRegularExpression label(
        R"(^(?:\d+: *)?(?:q(?:uestion)?|part)?[\s.]*(\d+)[\s._-]*\(?([a-z])(?![a-z\d]))");
    const QRegularExpressionMatch match = label.match(heading.toLower());
    return match.captured(1) + match.captured(2);
}

/// Which of a table's rows and columns hold what.
class AnswerTable {
public:
    AnswerTable(const Assignment& assignment, const std::vector<TextRow>& rows) {
        findParts(assignment.partLabels(), rows);
        for (int sheet = 0; sheet < std::ssize(assignment.sheets); ++sheet) {
            const Student& student = assignment.sheets[sheet].student;
            const QString email = comparableId(student.email);
            // An address that two students share names neither.
            sheetOf_[email] = email.isEmpty() || sheetOf_.contains(email) ? -1 : sheet;
        }
        for (int sheet = 0; sheet < std::ssize(assignment.sheets); ++sheet) {
            sheetOf_[comparableId(assignment.sheets[sheet].student.id)] = sheet;
        }
        findIds();
    }

    QString idIn(const TextRow& row) const { return row.cells.value(idColumn_); }
    int sheetOf(const TextRow& row) const { return sheetNamed(idIn(row)); }

    /// An id or an address in the row that is another student's, if there is one.
    QString rivalIn(const TextRow& row) const {
        for (int column = 0; column < row.cells.size(); ++column) {
            const int named = sheetNamed(row.cells[column]);
            if (named >= 0 && named != sheetOf(row) && namingColumns_.contains(column)) {
                return row.cells[column];
            }
        }
        return {};
    }

    /// Then a comma in an answer has split it in two, and pushed the rest along.
    bool overflows(const TextRow& row) const { return row.cells.size() > header_.size(); }

    QStringList answersIn(const TextRow& row) const {
        QStringList answers;
        for (const int column : partColumns) {
            answers << row.cells.value(column);
        }
        return answers;
    }

    std::span<const TextRow> body;
    /// -1 for a part that has none.
    std::vector<int> partColumns;

private:
    int sheetNamed(const QString& id) const {
        return sheetOf_.value(comparableId(id), sheetOf_.value(comparableId(id.section('@', 0, 0)), -1));
    }

    void findParts(const QStringList& labels, const std::vector<TextRow>& rows) {
        const auto header = std::ranges::find_if(rows, [&](const TextRow& row) {
            return std::ranges::any_of(row.cells,
                                       [&](const QString& cell) { return labels.contains(labelIn(cell)); });
        });
        if (header == rows.end()) {
            throw DataError(QString("No column of the answers is headed with a part's label, such as %1.")
                                .arg(labels.front()));
        }
        header_ = header->cells;
        body = {header + 1, rows.end()};
        partColumns.assign(labels.size(), -1);
        for (int column = 0; column < header_.size(); ++column) {
            const qsizetype part = labels.indexOf(labelIn(header_[column]));
            if (part >= 0 && std::exchange(partColumns[part], column) >= 0) {
                throw DataError(QString("Two columns of the answers are headed %1. Delete or rename one.")
                                    .arg(labels[part]));
            }
        }
    }

    /// The column that names most students. A form's own count of its responses is one only if no other will
    /// do.
    void findIds() {
        std::pair<bool, qint64> best{false, 0};
        for (int column = 0; column < header_.size(); ++column) {
            const qint64 named = std::ranges::count_if(
                body, [&](const TextRow& row) { return sheetNamed(row.cells.value(column)) >= 0; });
            const bool counts = std::ranges::all_of(body, [&](const TextRow& row) {
                return row.cells.value(column).toInt() == &row - body.data() + 1;
            });
            if (named == 0 || std::ranges::count(partColumns, column) > 0) {
                continue;
            }
            const std::pair merit(!counts && 2 * named >= std::ssize(body), named);
            if (merit.first) {
                namingColumns_ << column;
            }
            if (merit > best) {
                best = merit;
                idColumn_ = column;
            }
        }
        if (idColumn_ < 0) {
            throw DataError("No column of the answers holds the id or the address of anyone on the roster.");
        }
    }

    QStringList header_;
    QHash<QString, int> sheetOf_;
    QList<int> namingColumns_;
    int idColumn_ = -1;
};

MarkedSheet markSheet(const Sheet& sheet, const QStringList& answers, bool readable) {
    using enum Feedback::Kind;
    MarkedSheet marked;
    for (const SetQuestion& set : sheet.questions) {
        Examiner examiner(set.key);
        for (int part = 0; part < std::ssize(set.key.parts); ++part) {
            const QString& typed = answers[std::ssize(marked.parts)];
            const std::optional<double> value =
                readable ? valueTyped(set.key.parts[part], typed) : std::nullopt;
            Feedback feedback = examiner.judge(part, value);
            if (readable && (typed.isEmpty() || typed == "-")) {
                feedback = {Blank, {}, messageFor(Blank, set.key.parts[part])};
            } else if (value && feedback.kind == Unreadable) {
                // Too many names, or too few. On paper there is no second try.
                feedback.kind = Wrong;
            } else if (value && (*value != 0 || feedback.kind != Wrong)) {
                // A stray 0 is left out, or a row of them would follow from one another.
                examiner.carry(part, *value);
            }
            marked.parts.push_back({typed, feedback});
        }
    }
    return marked;
}

/// For each sheet, the last row that answers it, or null.
std::vector<const TextRow*> rowsToMark(const AnswerTable& table, int sheetCount,
                                       std::vector<Query>& queries) {
    std::vector<const TextRow*> rows(sheetCount);
    for (const TextRow& row : table.body) {
        const int sheet = table.sheetOf(row);
        if (table.answersIn(row).join(QString()).isEmpty()) {
            continue;
        }
        if (const QString rival = table.rivalIn(row); sheet >= 0 && !rival.isEmpty()) {
            queries.push_back({row.line,
                               table.idIn(row),
                               {},
                               QString("It was marked as this student's, but it also names %1.").arg(rival)});
        }
        if (sheet < 0) {
            queries.push_back({row.line,
                               table.idIn(row),
                               {},
                               "Nobody on the roster has this id, so the row was not marked."});
        } else if (const TextRow* before = std::exchange(rows[sheet], &row)) {
            queries.push_back({before->line,
                               table.idIn(*before),
                               {},
                               QString("Line %1 has the same student, and was marked in place of this one.")
                                   .arg(row.line)});
        }
    }
    return rows;
}

} // namespace

int MarkedSheet::score() const {
    return int(
        std::ranges::count_if(parts, [](const MarkedPart& part) { return part.feedback.earnsTheMark(); }));
}

int MarkedSheet::toCheck() const {
    return int(std::ranges::count(parts, Feedback::Kind::Unreadable,
                                  [](const MarkedPart& part) { return part.feedback.kind; }));
}

Marks markAnswers(const Assignment& assignment, const std::vector<TextRow>& rows, const Progress& progress) {
    const AnswerTable table(assignment, rows);
    const QStringList labels = assignment.partLabels();
    Marks marks{std::vector<MarkedSheet>(assignment.sheets.size())};
    for (int part = 0; part < labels.size(); ++part) {
        if (table.partColumns[part] < 0) {
            marks.queries.push_back(
                {0, {}, labels[part], "No column has this label, so everyone's answer counts as blank."});
        }
    }
    const std::vector<const TextRow*> chosen = rowsToMark(table, int(marks.sheets.size()), marks.queries);
    parallelFor(int(chosen.size()), [&](int sheet) {
        progress.check();
        if (const TextRow* row = chosen[sheet]) {
            marks.sheets[sheet] =
                markSheet(assignment.sheets[sheet], table.answersIn(*row), !table.overflows(*row));
        }
    });
    for (std::size_t sheet = 0; sheet < chosen.size(); ++sheet) {
        const QString& id = assignment.sheets[sheet].student.id;
        if (chosen[sheet] && table.overflows(*chosen[sheet])) {
            marks.queries.push_back({chosen[sheet]->line,
                                     id,
                                     {},
                                     "It has more cells than the header, so it was not marked. Put quotes "
                                     "round an answer such as \"3,5\"."});
            continue;
        }
        for (int part = 0; const MarkedPart& marked : marks.sheets[sheet].parts) {
            if (marked.feedback.kind == Feedback::Kind::Unreadable) {
                marks.queries.push_back(
                    {chosen[sheet]->line, id, labels[part],
                     QString("\"%1\" could not be read, and has no mark yet.").arg(marked.typed.left(80))});
            }
            ++part;
        }
    }
    std::ranges::stable_sort(marks.queries, {}, &Query::line);
    return marks;
}

} // namespace lacuna
