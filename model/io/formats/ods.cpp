#include "model/io/formats/sheet.h"
#include "model/io/formats/workbook.h"
#include "model/io/text/cell_values.h"

#include <algorithm>

// OpenDocument spreadsheets, as LibreOffice saves them.
namespace lacuna {
namespace {

/// How many times a row or a cell is repeated, or how many it spans.
qint64 odsCount(const QXmlStreamReader& xml, QStringView name) {
    return std::max(1U, attributeOf(xml, name).toUInt());
}

/// The paragraphs of a cell, without its comment or its drawings. Reads to the end of the cell.
std::optional<QString> odsParagraphs(QXmlStreamReader& xml) {
    QString text;
    bool any = false;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters() && depth > 1) {
            text += xml.text();
        } else if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement() && depth == 1 && xml.name() != u"p") {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            const bool breaks =
                xml.name() == u"tab" || xml.name() == u"line-break" || (depth == 1 && !text.isEmpty());
            const qint64 spaces = xml.name() == u"s" ? odsCount(xml, u"c") : breaks ? 1 : 0;
            text += QString(text.size() < longestName ? std::min<qint64>(spaces, longestName) : 0, ' ');
            any = true;
            ++depth;
        }
    }
    return any ? std::optional(text) : std::nullopt;
}

QString odsCellText(QXmlStreamReader& xml) {
    const QString number = attributeOf(xml, u"value");
    const QString date = attributeOf(xml, u"date-value");
    const QString truth = attributeOf(xml, u"boolean-value");
    const bool formula = !attributeOf(xml, u"formula").isEmpty();
    const bool typed = !attributeOf(xml, u"value-type").isEmpty();
    const bool failed = xml.attributes().value("calcext:value-type") == u"error";
    const std::optional<QString> shown = odsParagraphs(xml);
    if (const auto value = numberIn(number.toStdString()); value && !failed) {
        return transcribedNumber(*value);
    }
    // A formula whose result is "" has no type either, but it has an empty paragraph.
    if (formula && !typed && !shown) {
        return uncalculatedCell;
    }
    return !date.isEmpty() ? date : !truth.isEmpty() ? truth.toUpper() : shown.value_or(QString());
}

void addOdsCell(QXmlStreamReader& xml, qint64 row, SheetCells& sheet) {
    const qint64 column = sheet.nextColumn();
    const qint64 count = odsCount(xml, u"number-columns-repeated");
    const qint64 down = odsCount(xml, u"number-rows-spanned");
    const qint64 across = odsCount(xml, u"number-columns-spanned");
    if (down > 1 || across > 1) {
        sheet.merge({row, column, row + down - 1, column + across - 1});
    }
    // A merged cell hides whatever those under it hold.
    const bool covered = xml.name() == u"covered-table-cell";
    const QString text = odsCellText(xml);
    sheet.add(column, covered ? QString() : text, count);
}

} // namespace

std::optional<Workbook> odsIn(const Package& package) {
    if (!package.has("content.xml") || !package.has("mimetype")) {
        return std::nullopt;
    }
    Workbook workbook;
    std::vector<std::shared_ptr<SheetCells>> sheets;
    QString style;
    QSet<QString> hiddenStyles;
    qint64 row = 0;
    package.forEachElement("content.xml", [&](QXmlStreamReader& xml) {
        const QStringView name = xml.name();
        if (name == u"style") {
            style = attributeOf(xml, u"name");
        } else if (name == u"table-properties" && attributeOf(xml, u"display") == "false") {
            hiddenStyles << style;
        } else if (name == u"shapes" || name == u"dde-links" || name == u"tracked-changes") {
            xml.skipCurrentElement(); // These hold tables and cells of their own.
        } else if (name == u"table") {
            workbook.names << attributeOf(xml, u"name");
            workbook.hidden << hiddenStyles.contains(attributeOf(xml, u"style-name"));
            sheets.push_back(std::make_shared<SheetCells>());
        } else if (name == u"table-row" && !sheets.empty()) {
            row = sheets.back()->nextRow();
            sheets.back()->startRow(row, odsCount(xml, u"number-rows-repeated"));
        } else if ((name == u"table-cell" || name == u"covered-table-cell") && !sheets.empty()) {
            addOdsCell(xml, row, *sheets.back());
        }
    });
    workbook.transcribe = [sheets](int sheet) { return SheetCells::transcribed(sheets[sheet]); };
    return workbook;
}

} // namespace lacuna
