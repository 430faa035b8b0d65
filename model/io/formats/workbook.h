#pragma once

#include "model/io/formats/transcript.h"

#include <QXmlStreamReader>

namespace lacuna {

/// The sheets of a spreadsheet file.
struct Workbook {
    QStringList names;
    QList<bool> hidden;
    /// Each row is on the line of its number. A formula gives its last result, and a date is spelt as ISO
    /// does.
    std::function<Transcript(int sheet)> transcribe;
};

/// A zip file of XML parts.
struct Package {
    bool has(const QString& part) const { return files.contains(part, Qt::CaseInsensitive); }

    /// Calls `visit` at the start of each element of a part. It may read on through that element.
    void forEachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) const;

    QIODevice& packed;
    QStringList files;
    Progress progress;
};

/// Whatever its namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);

/// Each gives nothing if the package is not in its format.
std::optional<Workbook> xlsxIn(const Package& package);
std::optional<Workbook> odsIn(const Package& package);

} // namespace lacuna
