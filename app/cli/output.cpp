#include "app/cli/output.h"

#include "model/core/error.h"
#include "model/io/paths.h"
#include "model/io/write.h"
#include "model/rendering/text_width.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <iostream>

namespace lacuna {
namespace {

constexpr int mostDecimals = 12;

Option quietOption() {
    return {"quiet", {}, "Print no notes", {}, "q"};
}

/// A name from a file must not be able to drive the terminal.
QByteArray withoutControls(const QString& text) {
    QStringList lines = text.split('\n');
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join('\n').toUtf8();
}

} // namespace

OptionGroup reportOptions(std::vector<Option> own) {
    own.push_back({"json", {}, "Print JSON, at full precision"});
    own.push_back({"decimals", "N", "How many decimals to show in text"});
    own.push_back(quietOption());
    return {"Options", std::move(own)};
}

OptionGroup fileOptions(std::vector<Option> own) {
    own.push_back(outputOption("The file to write (default: standard output)"));
    own.push_back(quietOption());
    return {"Options", std::move(own)};
}

Option outputOption(const QString& help) {
    return {"output", "OUT", help, {}, "o"};
}

Precision chosenPrecision(const Arguments& arguments, Precision base) {
    return {arguments.whole("decimals", 0, mostDecimals).value_or(base.decimals),
            base.roundAsItGoes || arguments.has("round-as-it-goes")};
}

int scoreDecimals(const Arguments& arguments) {
    return chosenPrecision(arguments, {.decimals = 4}).decimals;
}

QString outputPath(const Arguments& arguments) {
    const QString path = arguments.text("output");
    return !arguments.has("output") || descriptorNamedBy(path) == 1 ? "-" : path;
}

QString csvPath(const QString& path) {
    const QStringList others{"xlsx", "xls", "ods", "gz", "zip", "json", "lacuna", "png", "pdf", "svg"};
    if (const QString suffix = QFileInfo(path).suffix().toLower(); others.contains(suffix)) {
        throw UsageError(QString("This writes CSV, not .%1. End the name in .csv.").arg(suffix));
    }
    return path;
}

void printReport(const Arguments& arguments, const Report& report) {
    writeFile("-",
              arguments.has("json") ? QJsonDocument(report.json).toJson() : withoutControls(report.text));
}

void printNote(const Arguments& arguments, const QString& note) {
    if (!arguments.has("quiet")) {
        std::cerr << withoutControls("Note: " + note + '\n').constData();
    }
}

void printRecords(const Arguments& arguments, const Records& records, const QString& key,
                  const QString& heading) {
    arguments.allowOneOf({"json", "output"});
    if (arguments.has("output")) {
        writeCsv(csvPath(outputPath(arguments)), records.csv());
    } else {
        const QString text = arguments.has("json") ? QString() : heading + "\n\n" + records.text();
        printReport(arguments, {{{key, records.rows}}, text});
    }
}

} // namespace lacuna
