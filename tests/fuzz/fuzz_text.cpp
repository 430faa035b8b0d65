#include "tests/fuzz/fuzzing.h"

/// The input is a file, whose length picks the options.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lacuna;
    static const std::vector<OptionValue> options{
        {"layout", "wide"}, {"layout", "long"},      {"header", "yes"},       {"header", "no"},
        {"skip", "1"},      {"delimiter", " "},      {"columns", "3,1,2,4"},  {"words", "good=5,bad=1"},
        {"drop-rows", "2"}, {"drop-columns", "1"},   {"name-column", "2"},    {"encoding", "macintosh"},
        {"drop-bad-lines"}, {"columns", "none,1,2"}, {"keep-columns", "1-2"}, {"transpose"}};
    const std::size_t choice = size % (2 * options.size() + 1);
    test::readAndReverse(test::fuzzedBytes(data, size),
                         choice < options.size() ? options[choice].appliedTo({}) : ReadOptions());
    return 0;
}
