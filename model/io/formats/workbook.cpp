#include "model/io/formats/workbook.h"

#include "model/core/error.h"
#include "model/io/bytes/archive_reader.h"
#include "model/io/read_limits.h"

#include <algorithm>

namespace lacuna {

void Package::forEachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) const {
    const auto found = std::ranges::find_if(
        files, [&](const QString& file) { return file.compare(part, Qt::CaseInsensitive) == 0; });
    if (found == files.end()) {
        throw DataError(QString("The workbook is damaged: it lacks %1.").arg(part));
    }
    const auto archive = openArchived(packed, int(found - files.begin()));
    archive->limitTo(limit::heldBytes);
    QXmlStreamReader xml(archive.get());
    while (!xml.atEnd()) {
        progress.check();
        if (xml.readNext() == QXmlStreamReader::DTD) {
            xml.raiseError("It defines entities.");
        } else if (xml.isStartElement()) {
            visit(xml);
        }
    }
    if (archive->unpacked() > limit::heldBytes) {
        throw DataError(QString("A sheet unpacks to more than %1 MB, which is the limit. Save it as CSV.")
                            .arg(limit::heldBytes / limit::megabyte));
    }
    if (xml.hasError()) {
        throw DataError(
            QString("The workbook is damaged or has a password, in %1: %2").arg(part, xml.errorString()));
    }
    readWhole(*archive); // Its checksum is at its end.
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

} // namespace lacuna
