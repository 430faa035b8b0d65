#include "tests/support/archives.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace lacuna::test {
namespace {

QByteArray packedAs(int format, int filter, const PackedFiles& files) {
    QByteArray packed;
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
    archive_write_set_format(writer.get(), format);
    archive_write_add_filter(writer.get(), filter);
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    const auto append = [](archive*, void* target, const void* bytes, size_t size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(bytes), qsizetype(size));
        return la_ssize_t(size);
    };
    archive_write_open(writer.get(), &packed, nullptr, append, nullptr);
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), qPrintable(name));
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), bytes.size());
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), bytes.constData(), bytes.size());
    }
    archive_write_close(writer.get());
    return packed;
}

} // namespace

QByteArray zipped(const PackedFiles& files) {
    return packedAs(ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, files);
}

QByteArray tarGzipped(const PackedFiles& files) {
    return packedAs(ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_GZIP, files);
}

QByteArray gzipped(const QByteArray& bytes) {
    return packedAs(ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP, {{"data", bytes}});
}

PackedFiles workbookParts(const PackedFiles& sheets, const QByteArray& strings) {
    const QString schema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    const QString relation = R"(<Relationship Id="%1" Type="%2/%3" Target="%1.xml"/>)";
    PackedFiles parts{{"xl/strings.xml", "<sst>" + strings + "</sst>"},
                      {"xl/styles.xml", "<cellXfs><xf/><xf numFmtId='14'/></cellXfs>"}};
    QString relations =
        relation.arg("strings", schema, "sharedStrings") + relation.arg("styles", schema, "styles");
    QString listed;
    for (const auto& [name, rows] : sheets.asKeyValueRange()) {
        const QString id = "sheet" + QString::number(parts.size());
        parts["xl/" + id + ".xml"] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
        relations += relation.arg(id, schema, "worksheet");
        listed += QString(R"(<sheet name="%1" r:id="%2"/>)").arg(name, id);
    }
    parts["xl/_rels/workbook.xml.rels"] = ("<Relationships>" + relations + "</Relationships>").toUtf8();
    parts["xl/workbook.xml"] =
        QString(R"(<workbook xmlns:r="%1"><sheets>%2</sheets></workbook>)").arg(schema, listed).toUtf8();
    return parts;
}

} // namespace lacuna::test
