#include "tests/fuzz/fuzzing.h"

/// The input is what follows a file's first rating.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    lacuna::test::readAndReverse("1:\n30,4" + lacuna::test::fuzzedBytes(data, size));
    return 0;
}
