#include "model/io/planning/head_rows.h"

#include "model/io/text/times.h"

#include <algorithm>
#include <cmath>

namespace lacuna {

HeadRow::HeadRow(const Record& record, ValueReader& reader) : line(record.line), opening(record.opening) {
    for (const std::string_view text : record.cells) {
        cells << cleanName(text);
        values.push_back(reader.read(text));
        filled += cells.last().isEmpty() ? 0 : 1;
        numbers += values.back().isNumber() || values.back().kind == CellValue::Kind::Marker ? 1 : 0;
    }
}

ColumnProfile::ColumnProfile(std::span<const HeadRow> head, int column) : rows(int(head.size())) {
    constexpr double earliestTimestamp = 1e8;
    QSet<QString> texts;
    for (int place = 0; place < rows; ++place) {
        const QString text = head[place].cell(column);
        const CellValue value = head[place].value(column);
        counting &= value.isNumber() && value.number == head[0].value(column).number + place;
        if (text.isEmpty()) {
            continue;
        }
        ++filled;
        texts << text;
        if (value.isWord()) {
            ++words;
            const bool timely = text.size() >= 6 && text.size() <= 60;
            times +=
                timely && (timeIn(text.toStdString(), {true}) || timeIn(text.toStdString(), {false})) ? 1 : 0;
            addresses += text.indexOf('@') > 0 && !text.contains(' ') ? 1 : 0;
        } else if (value.isNumber()) {
            low = numbers == 0 ? value.number : std::min(low, value.number);
            high = numbers == 0 ? value.number : std::max(high, value.number);
            ++numbers;
            fractions |= value.number != std::floor(value.number);
            times += value.number >= earliestTimestamp ? 1 : 0;
        }
    }
    distinct = int(texts.size());
}

int distinctPairs(std::span<const HeadRow> rows, int first, int second) {
    QSet<QString> pairs;
    for (const HeadRow& row : rows) {
        pairs << row.cell(first) + '\n' + row.cell(second);
    }
    return int(pairs.size());
}

} // namespace lacuna
