#include "model/io/planning/table_draft.h"

#include <algorithm>

namespace lacuna {

TableDraft::TableDraft(const TableHead& tableHead, const TableCells& tableCells, Planner& itsPlanner)
    : head(tableHead), cells(tableCells), planner(itsPlanner),
      nameColumn(planner.plan.columnOf(ColumnRole::Names)),
      insisted(planner.columnsCalled(planner.options.keepColumns)) {
    const QSet<int> dropped = planner.columnsCalled(planner.options.dropColumns);
    for (int column = 0; column < head.width(); ++column) {
        if (isKept(column) && dropped.contains(column)) {
            planner.plan.columns[column].role = ColumnRole::LeftOut;
        } else if (isKept(column)) {
            kept.push_back(column);
        }
    }
    for (const WideRow& row : cells.rows) {
        rows.push_back(&row);
    }
    count();
}

void TableDraft::count() {
    numbers.assign(head.width(), {});
    words.assign(head.width(), 0);
    for (const WideRow* row : rows) {
        row->forEachNumber([&](int column, double value) { numbers[column].add(value); });
        for (const WideRow::Text& text : row->texts) {
            words[text.column] += text.meansMissing ? 0 : 1;
        }
    }
}

QSet<QString> TableDraft::keptLabels() const {
    QSet<QString> found;
    for (const auto& [column, texts] : cells.labels) {
        found += isKept(column) ? texts : QSet<QString>();
    }
    return found;
}

std::vector<int> TableDraft::columnsWhere(const std::function<bool(int)>& test) const {
    std::vector<int> picked;
    std::ranges::copy_if(kept, std::back_inserter(picked),
                         [&](int column) { return !insisted.contains(column) && test(column); });
    return picked;
}

void TableDraft::strikeColumns(const std::function<bool(int)>& test, const QString& what) {
    const std::vector<int> struck = columnsWhere(test);
    for (const int column : struck) {
        planner.plan.columns[column].role = ColumnRole::LeftOut;
    }
    std::erase_if(kept, [&](int column) { return !isKept(column); });
    if (!what.isEmpty()) {
        planner.noteLeftOutColumns(struck, what);
    }
}

void TableDraft::strikeRows(const std::function<bool(const WideRow&)>& test, const QString& what) {
    std::vector<qint64> struck;
    for (const WideRow* row : rows) {
        if (!planner.options.keepRows.contains(row->line) && test(*row)) {
            struck.push_back(row->line);
            planner.plan.leftOutLines << row->line;
        }
    }
    if (!what.isEmpty()) {
        planner.leaveOutLines(struck, what);
    }
    if (std::erase_if(
            rows, [&](const WideRow* row) { return std::ranges::binary_search(struck, row->line); }) > 0) {
        count();
    }
}

} // namespace lacuna
