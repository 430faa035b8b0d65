#include "model/io/table/list_lines.h"

namespace lacuna {

ListParser::ListParser(const ReadPlan& plan, const ReadOptions& options)
    : plan_(plan), options_(options), user_(plan.columnOf(ColumnRole::User)),
      item_(plan.columnOf(ColumnRole::Item)), rating_(plan.columnOf(ColumnRole::Ratings)),
      time_(plan.columnOf(ColumnRole::Time)), title_(plan.columnOf(ColumnRole::Title)),
      values_(options, plan.decimalComma) {}

inline std::string_view ListParser::userOf(const Record& record) const {
    return user_ < 0 ? "me" : record.cell(user_);
}

/// Looks closely at a line that is out of the ordinary, and records it if it is no entry.
bool ListParser::isEntry(const Record& record, const CellValue& value) {
    if (!odd.admit(record, plan_, options_)) {
        return false;
    }
    const QString user = cleanName(userOf(record));
    const QString item = cleanName(record.cell(item_));
    const QString rating = cleanName(record.cell(rating_));
    const bool nameless = user.isEmpty() || item.isEmpty();
    const bool cutShort = std::ssize(record.cells) <= rating_ ||
                          (plan_.delimiter == " " && std::ssize(record.cells) < plan_.width());
    // The header comes again where two files were joined.
    if ((nameless && value.kind == CellValue::Kind::Blank) ||
        (value.isWord() && rating == plan_.columns[rating_].heading)) {
        odd.remarks.push_back(record.line);
    } else if (nameless) {
        const QString label = user.isEmpty() && item.isEmpty() ? cleanName(record.cell(0)) : user + item;
        odd.addBad({record.line, -1, user.isEmpty() ? "no user" : "no item", label});
    } else if (cutShort) {
        odd.addBad({record.line, -1, "too few cells"});
    } else if (value.isWord()) {
        odd.addBad({record.line, rating_, rating.left(200)});
    } else {
        checkName(user, record.line);
        checkName(item, record.line);
        if (value.kind == CellValue::Kind::Phrase) {
            phrases << rating.left(200);
        }
        return true;
    }
    return false;
}

inline int ListParser::itemOf(const Record& record) {
    const int item = items.numberOf(record.cells[item_]);
    if (title_ >= 0 && item == std::ssize(titles)) {
        checkName(cleanName(record.cell(title_)), record.line);
        titles.emplace_back(record.cell(title_));
    }
    return item;
}

void ListParser::take(const Record& record, ListBatch& batch) {
    const auto isPlainId = [](std::string_view id) {
        return !id.empty() && id.size() < 256 && id[0] != '=' && (qint8(id[0]) > 0 || id.size() > 3);
    };
    const CellValue value = values_.read(rating_ < 0 ? "1" : record.cell(rating_));
    const bool ordinary = std::ssize(record.cells) == plan_.width() && record.opening != '#' &&
                          record.opening != '%' && record.line >= plan_.firstDataLine &&
                          options_.dropRows.isEmpty() &&
                          (value.isNumber() || value.kind == CellValue::Kind::Marker) &&
                          isPlainId(userOf(record)) && isPlainId(record.cells[item_]);
    if ((!ordinary && !isEntry(record, value)) || value.kind == CellValue::Kind::Marker) {
        return;
    }
    const std::string_view when = value.isNumber() ? record.cell(time_) : std::string_view();
    const auto time = when.empty() ? std::nullopt : timeIn(when, plan_.times);
    if (!time && values_.read(when).isWord()) {
        odd.addBad({record.line, time_, cleanName(when.substr(0, 200))});
        return;
    }
    const int user = users.numberOf(userOf(record));
    const int item = itemOf(record);
    if (value.isNumber()) {
        batch.emplace_back() = {user, item, value.number, time.value_or(0)};
    }
}

/// Nearly every large list has two whole ids, a rating and perhaps whole seconds on each line, with no quotes
/// or padding. This reads such lines in one pass, and stops at the first that is anything else.
void ListParser::takeNumberLines(RecordSplitter& splitter, ListBatch& batch) {
    const std::string_view rest = splitter.rest();
    const char* const end = rest.data() + rest.size();
    const char delimiter = plan_.delimiter[0];
    const bool doubled = plan_.delimiter.size() == 2;
    const bool timed = time_ >= 0;
    const std::size_t before = batch.size();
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
        const bool userFirst = user_ == 0;
        batch.emplace_back() = {users.numberOf(userFirst ? first : second),
                                items.numberOf(userFirst ? second : first), value.number,
                                Time(time.value) * millisecondsInSecond};
        lineStart = ++at;
    }
    const auto lines = qint64(batch.size() - before);
    splitter.skip(lineStart - rest.data(), lines);
}

void ListParser::parse(const TextBlock& block, ListBatch& batch) {
    batch.clear();
    const bool usualOrder =
        user_ >= 0 && user_ + item_ == 1 && rating_ == 2 && plan_.width() == (time_ == 3 ? 4 : 3);
    const bool mayBeNumbers = usualOrder && (plan_.delimiter.size() == 1 || plan_.delimiter == "::") &&
                              !plan_.times.days && options_.dropRows.isEmpty();
    RecordSplitter splitter(block.text(), plan_.delimiter, block.firstLine);
    for (Record record; splitter.next(record);) {
        take(record, batch);
        if (mayBeNumbers && splitter.line() >= plan_.firstDataLine) {
            takeNumberLines(splitter, batch);
        }
    }
}

} // namespace lacuna
