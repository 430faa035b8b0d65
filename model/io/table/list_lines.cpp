#include "model/io/table/list_lines.h"

#include <algorithm>
#include <limits>

namespace lacuna {

ListParser::ListParser(const TableHead& head, const ListColumns& columns, const TimeStyle& timeStyle,
                       const Reading& reading)
    : head_(head), reading_(reading), columns_(columns), timeStyle_(timeStyle), values_(head.values) {}

/// Looks closely at a line that is out of the ordinary, and throws if it is wrong.
bool ListParser::isEntry(const Record& record, const CellValue& value) {
    if (!head_.holdsData(record, reading_.options, remarks)) {
        return false;
    }
    head_.checkSize(record);
    const QString user = cleanName(record.cell(columns_.user));
    const QString item = cleanName(record.cell(columns_.item));
    const QString rating = cleanName(record.cell(columns_.rating));
    if (user.isEmpty() || item.isEmpty()) {
        const Meaning label =
            meaningOf(user.isEmpty() && item.isEmpty() ? cleanName(record.cell(0)) : user + item);
        if (suggestsSummary(label) && !reading_.options.keepRows.contains(record.line)) {
            totals.push_back(record.line);
            return false;
        }
        if (user.isEmpty() && item.isEmpty() && value.kind == CellValue::Kind::Blank) {
            return false;
        }
    }
    const bool cutShort = std::ssize(record.cells) <= columns_.rating ||
                          (head_.delimiter == " " && std::ssize(record.cells) < head_.width());
    if (user.isEmpty() || item.isEmpty() || cutShort) {
        const QString lack = user.isEmpty() ? "no user" : item.isEmpty() ? "no item" : "too few cells";
        refuseLine(record.line, "has " + lack + '.');
    }
    if (value.isWord() && head_.hasHeader && rating == head_.headings[columns_.rating]) {
        remarks.push_back(record.line); // The header again, where two files were joined.
        return false;
    }
    if (value.isWord()) {
        refuseCell(record.line, reading_.columnText(columns_.rating), rating);
    }
    if (value.kind == CellValue::Kind::Phrase) {
        phrases << rating;
    }
    return true;
}

inline int ListParser::itemOf(const Record& record) {
    const int item = items.numberOf(record.cells[columns_.item]);
    if (columns_.title >= 0 && item == std::ssize(titles)) {
        titles.emplace_back(record.cell(columns_.title));
    }
    return item;
}

Time ListParser::timeOf(const Record& record) {
    const std::string_view cell = record.cell(columns_.time);
    const auto moment = timeIn(cell, timeStyle_);
    if (!moment && values_.read(cell).isWord()) {
        const QString found = QString("Line %1 has %2 for its time, which ")
                                  .arg(QString::number(record.line), quotedText(cleanName(cell)));
        if (timeIn(cell, {!timeStyle_.dayFirst.value_or(true)})) {
            throw Ambiguous(found + "has day and month the other way round.",
                            "Give --dates mdy or --dates dmy.", "Choose how dates are written.");
        }
        throw ReadError(found + "is no date.",
                        QString("Correct it, or give --drop-columns '#%1'.").arg(columns_.time + 1),
                        "Correct it, or leave out that column.");
    }
    return moment.value_or(0);
}

void ListParser::take(const Record& record, ListBatch& batch) {
    const auto isPlainId = [](std::string_view id) {
        return !id.empty() && id.size() < 256 && (qint8(id[0]) > 0 || id.size() > 3);
    };
    const CellValue value = values_.read(record.cell(columns_.rating));
    const bool ordinary = std::ssize(record.cells) == head_.width() && record.opening != '#' &&
                          record.opening != '%' && record.line >= head_.firstDataLine &&
                          reading_.options.dropRows.isEmpty() &&
                          (value.isNumber() || value.kind == CellValue::Kind::Marker) &&
                          isPlainId(record.cells[columns_.user]) && isPlainId(record.cells[columns_.item]);
    if (!ordinary && !isEntry(record, value)) {
        return;
    }
    ++entries;
    if (value.kind == CellValue::Kind::Marker) {
        return;
    }
    const int user = users.numberOf(record.cells[columns_.user]);
    const int item = itemOf(record);
    if (value.isNumber()) {
        const Time time = columns_.time < 0 ? 0 : timeOf(record);
        batch.ratings.emplace_back() = {user, item, value.number, time};
    }
}

/// Nearly every large list has two whole ids, a rating and perhaps whole seconds on each line, with no quotes
/// or padding. This reads such lines in one pass, and stops at the first that is anything else.
void ListParser::takeNumberLines(RecordSplitter& splitter, ListBatch& batch) {
    const std::string_view rest = splitter.rest();
    const char* const end = rest.data() + rest.size();
    const char delimiter = head_.delimiter[0];
    const bool doubled = head_.delimiter.size() == 2;
    const bool timed = columns_.time >= 0;
    const std::size_t before = batch.ratings.size();
    // The text ends in a line feed, which stops each of these.
    const char* at = rest.data();
    const auto passOne = [&] { return *at++ == delimiter; };
    const auto passDelimiter = [&] { return passOne() && (!doubled || passOne()); };
    const auto passDigits = [&](Digits& digits) {
        digits = digitsAt(at, end);
        at += digits.text.size();
        return !digits.text.empty();
    };
    const char* lineStart = at;
    for (Digits first, second, time;
         passDigits(first) && passDelimiter() && passDigits(second) && passDelimiter();) {
        const char* const rating = at;
        while (quint8(*at) > ' ' && *at != delimiter) {
            ++at;
        }
        const CellValue value = values_.read({rating, at});
        if (!value.isNumber() || (timed && !(passDelimiter() && passDigits(time)))) {
            break;
        }
        at += *at == '\r' ? 1 : 0;
        if (*at != '\n' || at - lineStart > 100 || time.text.size() > 10) {
            break;
        }
        const bool userFirst = columns_.user == 0;
        batch.ratings.emplace_back() = {users.numberOf(userFirst ? first : second),
                                        items.numberOf(userFirst ? second : first), value.number,
                                        Time(time.value) * millisecondsInSecond};
        lineStart = ++at;
    }
    const auto lines = qint64(batch.ratings.size() - before);
    entries += lines;
    splitter.skip(lineStart - rest.data(), lines);
}

void ListParser::parse(const TextBlock& block, ListBatch& batch) {
    batch.ratings.clear();
    const bool usualOrder = columns_.user + columns_.item == 1 && columns_.rating == 2 &&
                            head_.width() == (columns_.time == 3 ? 4 : 3);
    const bool mayBeNumbers = usualOrder && (head_.delimiter.size() == 1 || head_.delimiter == "::") &&
                              !timeStyle_.days && reading_.options.dropRows.isEmpty();
    RecordSplitter splitter(block.text(), head_.delimiter, block.firstLine);
    for (Record record; splitter.next(record);) {
        take(record, batch);
        if (mayBeNumbers && splitter.line() >= head_.firstDataLine) {
            takeNumberLines(splitter, batch);
        }
    }
}

} // namespace lacuna
