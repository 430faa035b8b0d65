#pragma once

#include "model/io/plan.h"

namespace lacuna {

/// The text holds nothing that could be a rating.
class NoRatings : public ReadError {
public:
    using ReadError::ReadError;
};

enum class Verdict { No, Unsure, Yes };

/// What was asked for, and the plan that each step adds its decisions, notes and questions to.
struct Planner {
    void note(const QString& text, const OptionValue& reverse, const QString& reverseLabel) {
        plan.notes.push_back({text, reverse, reverseLabel});
    }

    void ask(const QString& text, const std::vector<ReadAnswer>& answers) {
        plan.questions.push_back({text, answers});
    }

    /// Leaves these lines out, with a note that says what they are: "a comment".
    void leaveOutLines(const std::vector<qint64>& lines, const QString& what);

    /// Notes that these columns were left out, and what they hold.
    void noteLeftOutColumns(const std::vector<int>& columns, const QString& what);

    /// The answers that leave these columns out, and that keep them.
    std::vector<ReadAnswer> dropOrKeep(const std::vector<int>& columns) const;

    /// The column that an option names. Throws a DataError that suggests the closest.
    int columnCalled(const QString& reference) const;
    /// These may be ranges.
    QSet<int> columnsCalled(const QStringList& references) const;

    /// For a message: its quoted heading, or "column 3".
    QString columnText(int column) const;
    QString columnsText(const std::vector<int>& columns) const;

    /// As an option takes them.
    QString columnList(const std::vector<int>& columns) const;

    const ReadOptions& options;
    ReadPlan& plan;
};

/// "line 2", "lines 2 and 5".
QString linesText(const std::vector<qint64>& lines);

QStringList sortedTexts(const QSet<QString>& texts);

/// The two answers to whether a file is a list or a table.
ReadAnswer answerList();
ReadAnswer answerTable();

/// The answer that a list has these columns of users and items, and none of ratings.
ReadAnswer answerPairs(int user, int item, const ReadPlan& plan);

} // namespace lacuna
