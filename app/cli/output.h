#pragma once

#include "app/options/arguments.h"
#include "model/studies/records.h"
#include "model/working/explanation.h"

#include <QJsonObject>

namespace lacuna {

/// A result, for a program and for a person.
struct Report {
    QJsonObject json;
    QString text;
};

/// --json, --decimals and --quiet, after the command's own options.
OptionGroup reportOptions(std::vector<Option> own);

/// -o and --quiet, after the command's own options.
OptionGroup fileOptions(std::vector<Option> own);

Option outputOption(const QString& help);

Precision chosenPrecision(const Arguments& arguments, Precision base = {});

/// Scores and similarities differ in later places than ratings do.
int scoreDecimals(const Arguments& arguments);

/// Where -o points, or "-".
QString outputPath(const Arguments& arguments);

/// Refuses a name that promises a format other than CSV.
QString csvPath(const QString& path);

void printReport(const Arguments& arguments, const Report& report);
void printNote(const Arguments& arguments, const QString& note);

/// With -o, as CSV. Otherwise under a heading, or in JSON under a key.
void printRecords(const Arguments& arguments, const Records& records, const QString& key,
                  const QString& heading);

} // namespace lacuna
