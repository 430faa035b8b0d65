#include "model/io/planning/ticks.h"

#include <algorithm>

namespace lacuna {
namespace {

using TickWords = QMap<QString, double>;

/// The first column may hold names. One column of ticks is not enough, since a list may have that.
bool holdsOnly(const TableHead& head, const TickWords& ticks) {
    QSet<int> ticked;
    for (const HeadRow& row : head.body) {
        for (int column = 1; column < row.width(); ++column) {
            if (ticks.contains(row.cells[column].toLower())) {
                ticked << column;
            } else if (row.values[column].isNumber() || row.values[column].isWord()) {
                return false;
            }
        }
    }
    return ticked.size() > 1;
}

} // namespace

QMap<QString, double> planTicks(TableHead& head, Planner& planner) {
    static const std::vector<TickWords> spellings{
        {{"true", 1}, {"false", 0}}, {{"yes", 1}, {"no", 0}}, {{"x", 1}}, {{"✓", 1}}, {{"✔", 1}}};
    const ReadOptions& options = planner.options;
    const auto ticks =
        std::ranges::find_if(spellings, [&](const auto& words) { return holdsOnly(head, words); });
    if (!options.words.isEmpty() || !options.missing.value_or(QStringList()).isEmpty() ||
        ticks == spellings.end()) {
        return options.words;
    }
    for (HeadRow& row : head.body) {
        for (int column = 0; column < row.width(); ++column) {
            if (const auto tick = ticks->find(row.cells[column].toLower()); tick != ticks->end()) {
                row.values[column] = {CellValue::Kind::Number, true, *tick};
            }
        }
    }
    for (int column = 0; column < head.width(); ++column) {
        head.columns[column] = ColumnProfile(head.body, column);
    }
    const QString unticked = ticks->key(0);
    planner.note(QString("Read %1 as 1%2.")
                     .arg(quotedText(ticks->key(1)),
                          unticked.isEmpty() ? QString() : " and " + quotedText(unticked) + " as 0"),
                 {}, {});
    return *ticks;
}

} // namespace lacuna
