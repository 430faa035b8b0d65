#include "model/io/formats/transcript.h"
#include "model/io/planning/vocabulary.h"
#include "model/io/read_limits.h"
#include "model/io/read_questions.h"
#include "model/io/text/cell_values.h"
#include "model/io/text/records.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace lacuna {
namespace {

/// Each record is spelt with a cell for every key, so many keys that few records have would cost their
/// square.
void checkRecordCells(qint64 keys, qint64 records, qint64 values) {
    if (keys > limit::columns ||
        keys * records > std::max(limit::freeCells, values * limit::jsonCellsPerValue)) {
        throw DataError(R"(Its records have too many different keys. Write them as {"Ada": {"Alien": 5}}.)");
    }
}

[[noreturn]] void refuseJsonShape() {
    throw DataError(
        R"(This JSON is in no shape that Lacuna reads. It reads {"Ada": {"Alien": 5}}, and records )"
        R"(such as {"user": "Ada", "item": "Alien", "rating": 5} in an array or one to a line.)");
}

QJsonValue parsedJson(const QByteArray& text, qint64 firstLine) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const qint64 line = firstLine + text.left(error.offset - 1).count('\n');
        const bool notANumber = text.mid(std::max(0, error.offset - 3), 7).contains("NaN");
        throw DataError(QString("Line %1 is not valid JSON: %2.")
                            .arg(line)
                            .arg(notANumber ? "write null for NaN" : error.errorString()));
    }
    return document.isArray() ? QJsonValue(document.array()) : document.object();
}

QByteArray jsonCell(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::Double:
        // Long ids need all their digits.
        return value.toInteger() != 0 ? QByteArray::number(value.toInteger())
                                      : transcribedNumber(value.toDouble()).toUtf8();
    case QJsonValue::String: {
        const QByteArray cell = transcribedCell(value.toString());
        // JSON has no comments, and quotes say so.
        return cell.startsWith('#') || cell.startsWith('%') ? '"' + cell + '"' : cell;
    }
    case QJsonValue::Bool: return value.toBool() ? "true" : "false";
    case QJsonValue::Array: return "[...]";
    case QJsonValue::Object: return "{...}";
    default: return {};
    }
}

/// An array's values, or an object's under these keys.
void writeJsonRow(const QJsonValue& row, const QStringList& keys, QByteArray& text) {
    const QJsonObject object = row.toObject();
    const QJsonArray array = row.toArray();
    if (keys.isEmpty() ? !row.isArray() : !row.isObject()) {
        refuseJsonShape();
    }
    for (qsizetype place = 0; place < (keys.isEmpty() ? array.size() : keys.size()); ++place) {
        text.append(place > 0 ? "\t" : "")
            .append(jsonCell(keys.isEmpty() ? array[place] : object[keys[place]]));
    }
}

QStringList keysOfRecords(const QJsonArray& records) {
    QSet<QString> keys;
    qint64 values = 0;
    for (const auto& record : records) {
        for (const QString& key : record.toObject().keys()) {
            keys << key;
            ++values;
        }
    }
    checkRecordCells(keys.size(), records.size(), values);
    QStringList sorted = keys.values();
    sorted.sort();
    return sorted;
}

/// In such an order that row 10 follows row 9.
QStringList rowKeysOf(const QJsonObject& rows) {
    QStringList keys = rows.keys();
    std::ranges::stable_sort(keys, {}, &QString::size);
    return keys;
}

bool anyKeyMeans(const QStringList& keys, Meaning meaning) {
    return std::ranges::any_of(keys, [&](const QString& key) { return meaningOf(key) == meaning; });
}

KnownShape shapeOfKeys(QStringList keys) {
    std::ranges::transform(keys, keys.begin(), [](const QString& key) { return cleanName(key); });
    return {keys, !keys.isEmpty()};
}

Transcript jsonRows(const QJsonArray& rows) {
    const QStringList keys = keysOfRecords(rows);
    const auto write = [rows, keys](qint64 row, QByteArray& text) { writeJsonRow(rows[row], keys, text); };
    return {rowByRow(rows.size(), write), shapeOfKeys(keys)};
}

/// pandas' "split": {"columns": [...], "index": [...], "data": [[...], ...]}.
Transcript jsonSplit(const QJsonObject& split) {
    const QJsonArray index = split["index"].toArray();
    const QJsonArray data = split["data"].toArray();
    QStringList headings(index.isEmpty() ? 0 : 1);
    for (const auto& heading : split["columns"].toArray()) {
        headings << cleanName(heading.toVariant().toString());
    }
    const auto write = [index, data](qint64 row, QByteArray& text) {
        text += index.isEmpty() ? QByteArray() : jsonCell(index.at(row)) + '\t';
        writeJsonRow(data[row], {}, text);
    };
    return {rowByRow(data.size(), write), {headings}};
}

/// A list by columns, as pandas writes one: {"user": [...], ...} or {"user": {"0": ...}, ...}.
Transcript jsonColumns(const QJsonObject& columns) {
    const QJsonValue first = *columns.begin();
    const QStringList index = rowKeysOf(first.toObject());
    const qsizetype rows = first.isArray() ? first.toArray().size() : index.size();
    for (const auto& column : columns) {
        if ((first.isArray() ? column.toArray().size() : column.toObject().size()) != rows) {
            refuseJsonShape();
        }
    }
    const auto write = [columns, index](qint64 row, QByteArray& text) {
        for (const QJsonValue column : columns) {
            text.append(jsonCell(index.isEmpty() ? column[row] : column[index[row]])).append('\t');
        }
        text.chop(1);
    };
    return {rowByRow(rows, write), shapeOfKeys(columns.keys())};
}

/// {"Ada": [{"item": "Alien", "rating": 5}, ...], ...}, or the same by item.
Transcript jsonGroups(const QJsonObject& groups) {
    QJsonArray records;
    const QStringList keys = groups.begin()->toArray().at(0).toObject().keys();
    const QString outer = anyKeyMeans(keys, Meaning::User) ? "item" : "user";
    for (auto group = groups.begin(); group != groups.end(); ++group) {
        for (const auto& value : group->toArray()) {
            QJsonObject record = value.toObject();
            if (!value.isObject() || record.contains(outer)) {
                refuseJsonShape();
            }
            record[outer] = group.key().left(2 * longestName);
            records << record;
        }
    }
    return jsonRows(records);
}

/// The textbooks' {"Ada": {"Alien": 5, ...}, ...}.
Transcript jsonNested(const QJsonObject& users) {
    const auto write = [users](qint64 place, QByteArray& text) {
        const auto user = users.begin() + place;
        const QJsonObject rated = user->toObject();
        const QByteArray name = jsonCell(user.key());
        for (auto item = rated.begin(); item != rated.end(); ++item) {
            if (item->isObject() || item->isArray()) {
                refuseJsonShape();
            }
            text.append(item == rated.begin() ? "" : "\n");
            text += name + '\t' + jsonCell(item.key()) + '\t' + jsonCell(*item);
        }
    };
    return {rowByRow(users.size(), write), {QStringList(3)}, Layout::Long};
}

Transcript jsonDocument(const QJsonValue& root) {
    if (root.isArray()) {
        return jsonRows(root.toArray());
    }
    const QJsonObject object = root.toObject();
    const auto count = [&](QJsonValue::Type type) {
        return std::count_if(object.begin(), object.end(),
                             [&](const auto& value) { return value.type() == type; });
    };
    const qsizetype arrays = count(QJsonValue::Array);
    const qsizetype objects = count(QJsonValue::Object);
    if (object["columns"].isArray() && object["data"].isArray()) {
        return jsonSplit(object);
    }
    // Ratings may be wrapped in an object that describes them.
    for (const char* key : {"ratings", "reviews", "data"}) {
        if (const QJsonValue inner = object[key]; inner.isArray() || inner.isObject()) {
            const QJsonValue first = inner.isArray()              ? inner[0]
                                     : inner.toObject().isEmpty() ? QJsonValue()
                                                                  : *inner.toObject().begin();
            if (first.isObject() || first.isArray()) {
                return jsonDocument(inner);
            }
        }
    }
    if (object.isEmpty() || std::max(arrays, objects) < object.size()) {
        refuseJsonShape();
    }
    const QStringList keys = object.size() <= 100 ? object.keys() : QStringList();
    if (anyKeyMeans(keys, Meaning::User) || anyKeyMeans(keys, Meaning::Rating)) {
        return jsonColumns(object);
    }
    // pandas may number its records: {"0": {"user": ...}, ...}.
    if (const QStringList inner = object.begin()->toObject().keys().mid(0, 100);
        anyKeyMeans(inner, Meaning::User) && anyKeyMeans(inner, Meaning::Item)) {
        QJsonArray records;
        std::ranges::transform(rowKeysOf(object), std::back_inserter(records),
                               [&](const QString& key) { return object[key]; });
        return jsonRows(records);
    }
    return arrays > 0 ? jsonGroups(object) : jsonNested(object);
}

/// The keys are those of the first lines. A list may gain others, but a table would lose ratings by them.
Transcript jsonLines(TextStream& stream) {
    QJsonArray first;
    qint64 firstLines = 0;
    for (const QByteArray& line : QByteArray::fromStdString(std::string(stream.head())).split('\n')) {
        if (++firstLines; !line.trimmed().isEmpty()) {
            first << parsedJson(line, firstLines);
        }
    }
    const QStringList keys = keysOfRecords(first);
    const bool list = anyKeyMeans(keys, Meaning::User) && anyKeyMeans(keys, Meaning::Item);
    const auto write = [keys, list, values = qint64(0)](std::string_view line, qint64 number,
                                                        QByteArray& text) mutable {
        const QJsonValue row =
            parsedJson(QByteArray::fromRawData(line.data(), qsizetype(line.size())), number);
        checkRecordCells(keys.size(), number, values += row.toObject().size());
        for (const QString& key : list ? QStringList() : row.toObject().keys()) {
            if (!std::ranges::binary_search(keys, key)) {
                throw DataError(QString("Line %1 has the key %2, which the first lines lack. Give it to the "
                                        "first line too, as null.")
                                    .arg(number)
                                    .arg(quotedText(key)));
            }
        }
        writeJsonRow(row, keys, text);
    };
    return {lineByLine(stream, write), shapeOfKeys(keys)};
}

} // namespace

std::optional<Transcript> jsonIn(TextStream& stream) {
    // A table's first cell may be "[REC]" or "{draft}".
    static const QRegularExpression opening(
        R"(\A(?:\s*(?:```|//|#).*\n)?\s*(\{\s*["}]|\[\s*[\[{"\]]|\[[-\d.]+ ?,))");
    if (!opening.match(QString::fromUtf8(stream.start().substr(0, 1000))).hasMatch()) {
        return std::nullopt;
    }
    const QByteArray start = QByteArray::fromStdString(std::string(stream.start())).trimmed();
    if (start.contains('\n') && !QJsonDocument::fromJson(start.left(start.indexOf('\n'))).isNull()) {
        return jsonLines(stream);
    }
    const auto text = stream.whole(limit::jsonBytes);
    if (!text) {
        throw DataError(
            QString("It is a JSON document of more than %1 MB, which is the limit. Save it with a "
                    "record on each line, or as CSV.")
                .arg(limit::jsonBytes / limit::megabyte));
    }
    return jsonDocument(parsedJson(*text, 1));
}

} // namespace lacuna
