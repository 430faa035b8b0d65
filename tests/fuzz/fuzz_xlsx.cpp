#include "tests/fuzz/fuzzing.h"
#include "tests/support/archives.h"

/// A changed zip file seldom passes its checksums, so most inputs are the XML inside one, split at "~": the
/// strings, two sheets, and perhaps the workbook, its relations and its styles. An input that is a zip file
/// is read as it is.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lacuna::test;
    const QByteArray bytes = fuzzedBytes(data, size);
    const QByteArrayList xml = bytes.split('~');
    PackedFiles parts = workbookParts({{"One", xml.value(1)}, {"Two", xml.value(2)}}, xml.value(0));
    parts["xl/workbook.xml"] = xml.value(3, parts["xl/workbook.xml"]);
    parts["xl/_rels/workbook.xml.rels"] = xml.value(4, parts["xl/_rels/workbook.xml.rels"]);
    parts["xl/styles.xml"] = xml.value(5, parts["xl/styles.xml"]);
    readAndReverse(bytes.startsWith("PK") ? bytes : zipped(parts));
    return 0;
}
