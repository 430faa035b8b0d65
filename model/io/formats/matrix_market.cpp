#include "model/core/error.h"
#include "model/core/text.h"
#include "model/io/formats/transcript.h"
#include "model/io/read_limits.h"
#include "model/io/text/cell_values.h"
#include "model/io/text/records.h"

#include <algorithm>
#include <charconv>

namespace lacuna {
namespace {

/// What the banner and the size line declare.
struct MatrixSize {
    qint64 line = 0;
    qint64 rows = 0;
    qint64 columns = 0;
    qint64 entries = 0;
    bool array = false;
    bool symmetric = false;
    /// Entries have a place but no value.
    bool pattern = false;

    bool isEntry(std::string_view text, qint64 number) const { return number > line && text[0] != '%'; }

    void checkEntries(qint64 found) const {
        if (found != entries) {
            throw DataError(
                QString("Line %1 promises %2 entries, but there are %3. The file is cut short or damaged.")
                    .arg(QString::number(line), countText(entries), countText(found)));
        }
    }
};

MatrixSize declaredSize(std::string_view head) {
    RecordSplitter splitter(head, " ");
    Record record;
    splitter.next(record);
    const auto word = [&](int place) { return cleanName(record.cell(place)).toLower(); };
    const bool array = word(2) == "array";
    const bool symmetric = word(2) == "coordinate" && word(4) == "symmetric";
    const bool pattern = word(3) == "pattern";
    if ((word(2) != "coordinate" && !array) || word(3) == "complex" || (word(4) != "general" && !symmetric)) {
        throw DataError("Lacuna does not read this kind of Matrix Market file. Save it as real and general.");
    }
    while (splitter.next(record) && (record.cells.empty() || record.opening == '%')) {
    }
    const auto count = [&](int place) { return word(place).toLongLong(); };
    if (record.cells.size() != (array ? 2 : 3) || count(0) < 1 || count(1) < 1 || (!array && count(2) < 1)) {
        throw DataError(
            QString("Line %1 should give the numbers of %2, each above 0.")
                .arg(QString::number(record.line), array ? "rows and columns" : "rows, columns and entries"));
    }
    if (symmetric && count(0) != count(1)) {
        throw DataError(
            QString("Line %1 gives a symmetric matrix a size that is not square.").arg(record.line));
    }
    const auto bounded = [&](int place) { return std::min(count(place), limit::ratings + 1); };
    const qint64 entries = array ? bounded(0) * bounded(1) : count(2);
    if (entries > limit::ratings || (array && count(1) > limit::columns)) {
        throw DataError(
            QString("Line %1 declares more than %2 entries or %3 columns, which are the limits.")
                .arg(QString::number(record.line), countText(limit::ratings), countText(limit::columns)));
    }
    return {record.line, count(0), count(1), entries, array, symmetric, pattern};
}

bool liesInside(std::string_view entry, const MatrixSize& size) {
    const char* at = entry.data();
    const char* const end = at + entry.size();
    for (const qint64 last : {size.rows, size.columns}) {
        qint64 index = 0;
        at = std::from_chars(at, end, index).ptr;
        if (index < 1 || index > last || (at != end && *at != ' ' && *at != '\t')) {
            return false;
        }
        at = std::find_if(at, end, [](char byte) { return byte != ' ' && byte != '\t'; });
    }
    return true;
}

Transcript coordinateList(TextStream& stream, const MatrixSize& size) {
    const auto found = std::make_shared<qint64>();
    const auto write = [size, found](std::string_view line, qint64 number, QByteArray& text) {
        if (!size.isEntry(line, number)) {
            return;
        }
        if (!liesInside(line, size)) {
            throw DataError(
                QString("Line %1 is outside the matrix: line %2 declares rows 1 to %3 and columns "
                        "1 to %4. Correct one or the other.")
                    .arg(number)
                    .arg(size.line)
                    .arg(size.rows)
                    .arg(size.columns));
        }
        ++*found;
        text.append(line.data(), qsizetype(line.size()));
    };
    const auto lines = [size, found, next = lineByLine(stream, write)](QByteArray& text) {
        const bool more = next(text);
        if (!more) {
            size.checkEntries(*found);
        }
        return more;
    };
    return {lines, {QStringList(size.pattern ? 2 : 3)}, Layout::Long, " ", size.symmetric};
}

/// An array lists every cell, a column at a time.
Transcript arrayTable(TextStream& stream, const MatrixSize& size) {
    ValueReader values;
    QByteArrayList rows;
    qint64 found = 0;
    const TextSource gather = lineByLine(stream, [&](std::string_view line, qint64 number, QByteArray&) {
        if (!size.isEntry(line, number)) {
            return;
        }
        if (values.read(line).isWord()) {
            throw DataError(QString("Line %1 should hold one number. Correct it.").arg(number));
        }
        if (found < size.rows) {
            rows << QByteArray::number(found + 1);
        }
        rows[found++ % size.rows].append('\t').append(line.data(), qsizetype(line.size()));
    });
    for (QByteArray unused; found <= size.entries && gather(unused);) {
        unused.clear();
    }
    size.checkEntries(found);
    QStringList headings{""};
    for (qint64 column = 1; column <= size.columns; ++column) {
        headings << QString::number(column);
    }
    return {rowByRow(size.rows, [rows](qint64 row, QByteArray& text) { text += rows[row]; }),
            {headings},
            Layout::Wide};
}

} // namespace

std::optional<Transcript> matrixMarketIn(TextStream& stream) {
    if (!QLatin1StringView(stream.start())
             .startsWith(QLatin1StringView("%%MatrixMarket"), Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    const MatrixSize size = declaredSize(stream.head());
    return size.array ? arrayTable(stream, size) : coordinateList(stream, size);
}

Ratings withOtherTriangle(const Ratings& triangle) {
    QStringList ids = triangle.users().ids() + triangle.items().ids();
    ids.removeDuplicates();
    std::ranges::stable_sort(ids, {}, [](const QString& id) { return id.toLongLong(); });
    const Names names(ids);
    std::vector<Rating> both;
    triangle.forEach([&](const Rating& rating) {
        const int row = *names.find(triangle.users().id(rating.user));
        const int column = *names.find(triangle.items().id(rating.item));
        both.push_back({row, column, rating.value});
        both.push_back({column, row, rating.value});
    });
    return {names, names, std::move(both)};
}

} // namespace lacuna
