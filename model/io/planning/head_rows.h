#pragma once

#include "model/io/text/cell_values.h"
#include "model/io/text/records.h"

#include <span>

namespace lacuna {

/// One of the first rows of a file, from which its shape is worked out.
struct HeadRow {
    HeadRow(const Record& record, ValueReader& reader);

    int width() const { return int(cells.size()); }
    QString cell(int column) const { return cells.value(column); }
    CellValue value(int column) const { return column < width() ? values[column] : CellValue(); }

    qint64 line;
    char opening;
    QStringList cells;
    std::vector<CellValue> values;
    /// How many cells have any text, and how many a number.
    int filled = 0;
    int numbers = 0;
};

/// What the first rows hold in one column.
struct ColumnProfile {
    ColumnProfile(std::span<const HeadRow> head, int column);

    int used() const { return numbers + words; }
    bool mostlyWords() const { return words > numbers; }
    bool mostlyTimes() const { return times * 2 > used(); }
    bool mostlyAddresses() const { return addresses * 2 > used(); }
    bool numbersRows() const { return counting && rows > 2; }
    bool likeRatings() const { return numbers > words && high <= 10 && !numbersRows(); }
    /// Whether a third or more of its cells are like an earlier one.
    bool repeats() const { return distinct * 3 <= filled * 2; }
    bool wholeNumbers() const { return numbers > 0 && words == 0 && !fractions; }

    int rows = 0;
    /// How many cells have any text, and how many different texts there are.
    int filled = 0;
    int distinct = 0;
    int numbers = 0;
    int words = 0;
    /// How many are dates, or numbers large enough to be times.
    int times = 0;
    int addresses = 0;
    bool fractions = false;
    /// Whether it counts up by one from the first row to the last.
    bool counting = true;
    double low = 0;
    double high = 0;
};

/// How many different pairs of cells two columns hold.
int distinctPairs(std::span<const HeadRow> rows, int first, int second);

} // namespace lacuna
