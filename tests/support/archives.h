#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace lacuna::test {

using PackedFiles = QMap<QString, QByteArray>;

QByteArray zipped(const PackedFiles& files);
QByteArray tarGzipped(const PackedFiles& files);
QByteArray gzipped(const QByteArray& bytes);

/// The parts of an .xlsx file, from the XML inside each sheet's sheetData and inside its table of strings.
/// Style 1 shows dates.
PackedFiles workbookParts(const PackedFiles& sheets, const QByteArray& strings = {});

} // namespace lacuna::test
