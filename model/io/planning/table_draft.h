#pragma once

#include "model/io/planning/missing_codes.h"
#include "model/io/planning/table_head.h"
#include "model/io/table/table_cells.h"

namespace lacuna {

/// The rows and columns of a table that still count as ratings, while the rest are struck from its plan.
struct TableDraft {
    TableDraft(const TableHead& tableHead, const TableCells& tableCells, Planner& itsPlanner);

    bool isKept(int column) const { return planner.plan.columns[column].role == ColumnRole::Ratings; }

    /// The labelled ratings, such as "5 (loved it)", in the columns that are kept.
    QSet<QString> keptLabels() const;

    /// The columns that `test` picks, of those that are kept and that no option keeps.
    std::vector<int> columnsWhere(const std::function<bool(int column)>& test) const;

    /// Strikes those that `test` picks and no option keeps, with a note unless `what` is blank.
    void strikeColumns(const std::function<bool(int column)>& test, const QString& what);
    void strikeRows(const std::function<bool(const WideRow&)>& test, const QString& what);

    const TableHead& head;
    const TableCells& cells;
    Planner& planner;
    /// -1 if the rows have no names.
    int nameColumn;
    std::vector<const WideRow*> rows;
    std::vector<int> kept;
    /// The columns that an option keeps.
    QSet<int> insisted;
    /// For every column, in the rows that count.
    std::vector<ValueTally> numbers;
    std::vector<qint64> words;

private:
    void count();
};

} // namespace lacuna
