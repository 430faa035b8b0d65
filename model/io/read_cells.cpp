#include "model/io/read_cells.h"

#include "model/core/error.h"
#include "model/io/bytes/archive_reader.h"
#include "model/io/bytes/open_file.h"
#include "model/io/formats/other_formats.h"
#include "model/io/formats/workbook.h"
#include "model/io/read.h"
#include "model/io/read_limits.h"
#include "model/io/text/cell_values.h"
#include "model/io/text/delimiter.h"
#include "model/io/text/records.h"

namespace lacuna {
namespace {

std::vector<TextRow> rowsOfText(TextStream& stream, std::string delimiter) {
    constexpr int mostMegabytes = 20;
    if (delimiter.empty()) {
        delimiter = findDelimiter(stream.head());
    }
    const std::optional<QByteArray> text = stream.whole(mostMegabytes * limit::megabyte);
    if (!text) {
        throw DataError(
            QString("It is over %1 MB, which is the limit for a class's list.").arg(mostMegabytes));
    }
    // Names and sums have spaces in them.
    const std::string bytes = text->toStdString() + '\n';
    RecordSplitter splitter(bytes, delimiter == " " ? "\t" : std::string_view(delimiter));
    std::vector<TextRow> rows;
    for (Record record; splitter.next(record);) {
        if (record.usedWidth() > 0) {
            rows.push_back({record.line});
            for (int column = 0; column < record.usedWidth(); ++column) {
                rows.back().cells << cleanName(record.cell(column));
            }
        }
    }
    if (!splitter.rest().empty()) {
        refuseOpenQuote(splitter.line());
    }
    return rows;
}

std::vector<TextRow> rowsOfWorkbook(QIODevice& packed) {
    QStringList files;
    for (ArchiveReader listing(packed); const auto name = listing.nextFile();) {
        files << *name;
    }
    for (const auto open : {xlsxIn, odsIn}) {
        if (const auto workbook = open({packed, files}); workbook && workbook->hidden.contains(false)) {
            TextStream stream(workbook->transcribe(int(workbook->hidden.indexOf(false))).lines);
            return rowsOfText(stream, "\t");
        }
    }
    throw DataError("It is an archive. Unpack it first.");
}

} // namespace

std::vector<TextRow> readCells(const QString& path, const QString& encoding) try {
    const auto file = openFile(path);
    const QByteArray start = file->peek(64);
    refuseOtherFormats(start);
    if (isPacked(start)) {
        return rowsOfWorkbook(*openBytes(readWhole(*file)));
    }
    TextStream stream(*file, encoding);
    return rowsOfText(stream, {});
} catch (const DataError& error) {
    throw DataError(Source{path}.title() + ": " + error.message());
}

} // namespace lacuna
