#include "tests/fuzz/fuzzing.h"

/// Inputs without Matrix Market's banner are left to the target for text.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes = lacuna::test::fuzzedBytes(data, size);
    if (!bytes.startsWith("%%MatrixMarket")) {
        return -1;
    }
    lacuna::test::readAndReverse(bytes);
    return 0;
}
