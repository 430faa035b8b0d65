#include "tests/fuzz/fuzzing.h"
#include "tests/support/archives.h"

/// The input is the XML inside a spreadsheet.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lacuna::test;
    const QByteArray content = "<spreadsheet xmlns:calcext='c'>" + fuzzedBytes(data, size) + "</spreadsheet>";
    readAndReverse(zipped({{"mimetype", ""}, {"content.xml", content}}));
    return 0;
}
