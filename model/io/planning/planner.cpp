#include "model/io/planning/planner.h"

#include "model/core/text.h"
#include "model/io/text/cell_values.h"

#include <algorithm>

namespace lacuna {
namespace {

/// -1 if there is none.
int columnHeaded(const QString& reference, const ReadPlan& plan) {
    const QString wanted = cleanName(reference);
    for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (int column = 0; column < plan.width() && !wanted.isEmpty(); ++column) {
            if (plan.columns[column].heading.compare(wanted, letterCase) == 0) {
                return column;
            }
        }
    }
    return -1;
}

/// The first and the last. A heading comes before a number or a range that is spelt the same.
std::pair<int, int> columnRange(const QString& reference, const ReadPlan& plan) {
    if (const int column = columnHeaded(reference, plan); column >= 0) {
        return {column, column};
    }
    if (const auto range = rangeIn(reference.trimmed()); range && range->second <= plan.width()) {
        return {int(range->first - 1), int(range->second - 1)};
    }
    QStringList headings;
    for (const ReadPlan::Column& column : plan.columns) {
        headings << column.heading.left(100);
    }
    headings.removeAll(QString());
    throw DataError(
        QString("There is no column %1 among the %2.%3")
            .arg(quotedText(reference), countText(plan.width(), "column"), suggestion(reference, headings)));
}

} // namespace

void Planner::leaveOutLines(const std::vector<qint64>& lines, const QString& what) {
    if (lines.empty()) {
        return;
    }
    plan.leftOutLines += QSet<qint64>(lines.begin(), lines.end());
    const std::vector first(lines.begin(), lines.begin() + std::min<qsizetype>(std::ssize(lines), 100));
    note(QString("Left out %1: %2.").arg(linesText(lines), what), {"keep-rows", rangeList(first)},
         lines.size() == 1 ? "Keep it" : "Keep them");
}

void Planner::noteLeftOutColumns(const std::vector<int>& columns, const QString& what) {
    if (!columns.empty()) {
        const ReadAnswer keep = dropOrKeep(columns).back();
        note(QString("Left out %1: %2.").arg(columnsText(columns), what), keep.option, keep.label);
    }
}

std::vector<ReadAnswer> Planner::dropOrKeep(const std::vector<int>& columns) const {
    const QString them = columns.size() == 1 ? "it" : "them";
    const QString list = columnList(columns);
    return {{"Leave " + them + " out", {"drop-columns", list}}, {"Keep " + them, {"keep-columns", list}}};
}

int Planner::columnCalled(const QString& reference) const {
    const auto [first, last] = columnRange(reference, plan);
    if (first != last) {
        throw UsageError(QString("%1 is several columns, where one is wanted.").arg(quotedText(reference)));
    }
    return first;
}

QSet<int> Planner::columnsCalled(const QStringList& references) const {
    QSet<int> columns;
    for (const QString& reference : references) {
        for (auto [column, last] = columnRange(reference, plan); column <= last; ++column) {
            columns << column;
        }
    }
    return columns;
}

QString Planner::columnText(int column) const {
    const QString& heading = plan.columns[column].heading;
    return heading.isEmpty() ? "column " + QString::number(column + 1) : quotedText(heading);
}

QString Planner::columnsText(const std::vector<int>& columns) const {
    QStringList texts;
    for (const int column : columns) {
        texts << columnText(column);
    }
    return someText(texts);
}

QString Planner::columnList(const std::vector<int>& columns) const {
    QStringList references;
    std::vector<qint64> numbers;
    for (const int column : columns) {
        references << plan.columns[column].reference;
        numbers.push_back(column + 1);
    }
    if (references.size() <= 2 && references.join(',').size() <= 40) {
        return optionList(references);
    }
    const auto isNumber = [](const ReadPlan::Column& column) { return rangeIn(column.heading).has_value(); };
    return rangeList(numbers, std::ranges::any_of(plan.columns, isNumber) ? "#" : "");
}

QString linesText(const std::vector<qint64>& lines) {
    QStringList numbers;
    for (const qint64 line : lines) {
        numbers << QString::number(line);
    }
    return (lines.size() == 1 ? "line " : "lines ") + someText(numbers);
}

QStringList sortedTexts(const QSet<QString>& texts) {
    QStringList sorted = texts.values();
    sorted.sort();
    return sorted;
}

ReadAnswer answerList() {
    return {"Each line is one rating",
            {"columns", "USER,ITEM,RATING"},
            "If each line is one rating, pick a cell of each column and give it its role above the table."};
}

ReadAnswer answerPairs(int user, int item, const ReadPlan& plan) {
    const QString users = user < 0 ? "none" : plan.columns[user].reference;
    return {"Each line is one interaction",
            {"columns", optionList({users, plan.columns[item].reference, "none"})}};
}

ReadAnswer answerTable() {
    return {"Each column is an item", {"layout", "wide"}};
}

} // namespace lacuna
