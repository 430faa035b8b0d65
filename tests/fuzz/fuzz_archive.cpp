#include "model/io/bytes/archive_reader.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/support/archives.h"

/// An input that is an archive is read as it is. Any other is split at "~" into a file's name, that file and
/// its titles, which are packed.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lacuna::test;
    const QByteArray bytes = fuzzedBytes(data, size);
    const QByteArrayList parts = bytes.split('~');
    const PackedFiles files{{parts[0].left(90), parts.value(1)}, {"movies.dat", parts.value(2)}};
    readAndReverse(lacuna::isPacked(bytes) ? bytes : size % 2 == 0 ? zipped(files) : tarGzipped(files));
    return 0;
}
