#include "model/core/error.h"
#include "model/io/formats/sheet.h"
#include "model/io/formats/workbook.h"
#include "model/io/text/cell_values.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

#include <cmath>

// Office Open XML, as ECMA-376 defines it.
namespace lacuna {
namespace {

/// What the cells of every sheet are read by.
struct XlsxContext {
    QStringList strings;
    /// For each cell style.
    std::vector<bool> showsDate;
    bool datesFrom1904 = false;
    /// Programs that cannot calculate write 0 for each formula, and ask whoever opens the file to calculate.
    bool awaitsCalculation = false;
};

struct Relation {
    QString type;
    QString part;
};

/// The parts that a part refers to, by id. Those of "" are the package's own.
QMap<QString, Relation> relationsOf(const Package& package, const QString& part) {
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    QMap<QString, Relation> relations;
    package.forEachElement(folder + "_rels/" + part.mid(folder.size()) + ".rels", [&](QXmlStreamReader& xml) {
        const QString target = attributeOf(xml, u"Target");
        relations[attributeOf(xml, u"Id")] = {
            attributeOf(xml, u"Type").section('/', -1),
            QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target)};
    });
    return relations;
}

/// Blank if there is none. Some programs refer to parts that they do not write.
QString partOfType(const Package& package, const QMap<QString, Relation>& relations, const QString& type) {
    const auto found = std::ranges::find(relations, type, &Relation::type);
    return found != relations.end() && package.has(found->part) ? found->part : QString();
}

/// _x000D_ is the character of that code, and _x005F_ the underscore of a text that only looks like one.
QString withoutEscapes(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x")) {
        return text;
    }
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain +=
            text.mid(copied, match.capturedStart() - copied) + QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return plain + text.mid(copied);
}

struct XlsxValue {
    QString text;
    bool formula = false;
};

/// Of a cell or a shared string, without its phonetic guide.
XlsxValue xlsxValue(QXmlStreamReader& xml) {
    XlsxValue value;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t" || xml.name() == u"v") {
            value.text += withoutEscapes(xml.readElementText());
        } else if (xml.name() == u"is" || xml.name() == u"r") {
            ++depth;
        } else {
            value.formula |= xml.name() == u"f";
            xml.skipCurrentElement();
        }
    }
    return value;
}

bool isDateFormat(int id, const QHash<int, QString>& codes) {
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].|General|Standard)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression datePart("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    if (codes.contains(id)) {
        return codes[id].left(255).remove(literal).contains(datePart);
    }
    // The built-in formats: Western, then East Asian and Thai.
    return (id >= 14 && id <= 22) || (id >= 45 && id <= 47) || (id >= 27 && id <= 36) ||
           (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
}

std::vector<bool> dateStyles(const Package& package, const QString& part) {
    QHash<int, QString> codes;
    std::vector<bool> showsDate;
    package.forEachElement(part, [&](QXmlStreamReader& xml) {
        const bool formats = xml.name() == u"numFmts";
        const bool styles = xml.name() == u"cellXfs";
        for (; (formats || styles) && xml.readNextStartElement(); xml.skipCurrentElement()) {
            const int id = attributeOf(xml, u"numFmtId").toInt();
            if (formats) {
                codes[id] = attributeOf(xml, u"formatCode");
            } else {
                showsDate.push_back(isDateFormat(id, codes));
            }
        }
    });
    return showsDate;
}

QString dateOfDays(double days, bool from1904) {
    constexpr qint64 millisecondsInDay = 86'400'000;
    const qint64 milliseconds = std::llround(days * millisecondsInDay);
    const QDate epoch = from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
    const QString date = epoch.addDays(milliseconds / millisecondsInDay).toString(Qt::ISODate);
    const QTime time = QTime::fromMSecsSinceStartOfDay(int(milliseconds % millisecondsInDay));
    const QString clock = time.toString(time.msec() == 0 ? Qt::ISODate : Qt::ISODateWithMs);
    return days < 1 ? clock : time == QTime(0, 0) ? date : date + ' ' + clock;
}

QString xlsxCellText(QXmlStreamReader& xml, const XlsxContext& context) {
    const QString type = attributeOf(xml, u"t");
    const uint style = attributeOf(xml, u"s").toUInt();
    const auto [text, formula] = xlsxValue(xml);
    if (formula && (text.isEmpty() ? type != "str" : text == "0" && context.awaitsCalculation)) {
        return uncalculatedCell;
    }
    if (type == "s" && !text.isEmpty()) {
        if (text.toUInt() >= context.strings.size()) {
            throw DataError("The workbook is damaged: a cell's text is missing.");
        }
        return context.strings[text.toUInt()];
    }
    if (type == "b" && !text.isEmpty()) {
        return text == "0" ? "FALSE" : "TRUE";
    }
    bool isNumber = false;
    const double number = type.isEmpty() || type == "n" ? text.toDouble(&isNumber) : 0;
    constexpr double lastDay = 2'957'003; // 9999-12-31, counted from 1904.
    if (isNumber && style < context.showsDate.size() && context.showsDate[style] && number >= 0 &&
        number < lastDay) {
        return dateOfDays(number, context.datesFrom1904);
    }
    return isNumber ? transcribedNumber(number) : text;
}

/// "AB12" is in row 11 and column 27. Either is -1 if it is not given.
std::pair<qint64, qint64> placeOfCell(QStringView reference) {
    qint64 column = 0;
    for (int letters = 0; letters < 4 && !reference.isEmpty() && reference[0] >= 'A' && reference[0] <= 'Z';
         ++letters) {
        column = column * 26 + reference[0].unicode() - 'A' + 1;
        reference = reference.sliced(1);
    }
    return {qint64(reference.toUInt()) - 1, column - 1};
}

Transcript xlsxSheet(const Package& package, const QString& part, const XlsxContext& context) {
    const auto sheet = std::make_shared<SheetCells>();
    package.forEachElement(part, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"c") {
            const qint64 column = placeOfCell(attributeOf(xml, u"r")).second;
            sheet->add(column < 0 ? sheet->nextColumn() : column, xlsxCellText(xml, context));
        } else if (xml.name() == u"row") {
            const qint64 row = placeOfCell(attributeOf(xml, u"r")).first;
            sheet->startRow(row < 0 ? sheet->nextRow() : row);
        } else if (xml.name() == u"mergeCell") {
            const QString range = attributeOf(xml, u"ref");
            const auto [top, left] = placeOfCell(range.section(':', 0, 0));
            const auto [bottom, right] = placeOfCell(range.section(':', -1));
            sheet->merge({top, left, bottom, right});
        }
    });
    return SheetCells::transcribed(sheet);
}

} // namespace

std::optional<Workbook> xlsxIn(const Package& package) {
    const QString main = package.has("_rels/.rels")
                             ? partOfType(package, relationsOf(package, {}), "officeDocument")
                             : "xl/workbook.xml";
    if (!package.has(main)) {
        return std::nullopt;
    }
    QMap<QString, Relation> relations = relationsOf(package, main);
    Workbook workbook;
    QStringList parts;
    XlsxContext context;
    package.forEachElement(main, [&](QXmlStreamReader& xml) {
        const auto isSet = [&](QStringView name) {
            return QStringList{"1", "true"}.contains(attributeOf(xml, name));
        };
        if (xml.name() == u"sheet" && relations.value(attributeOf(xml, u"id")).type == "worksheet") {
            workbook.names << withoutEscapes(attributeOf(xml, u"name"));
            workbook.hidden << attributeOf(xml, u"state").endsWith("idden");
            parts << relations.take(attributeOf(xml, u"id")).part;
        }
        context.datesFrom1904 |= isSet(u"date1904");
        context.awaitsCalculation |= isSet(u"fullCalcOnLoad");
    });
    if (const QString part = partOfType(package, relations, "sharedStrings"); !part.isEmpty()) {
        package.forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                context.strings << xlsxValue(xml).text.left(2 * longestName);
            }
        });
    }
    if (const QString part = partOfType(package, relations, "styles"); !part.isEmpty()) {
        context.showsDate = dateStyles(package, part);
    }
    workbook.transcribe = [package, parts, context](int sheet) {
        return xlsxSheet(package, parts[sheet], context);
    };
    return workbook;
}

} // namespace lacuna
