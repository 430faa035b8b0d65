#include "model/scene/workspace.h"
#include "tests/fuzz/fuzzing.h"

#include <QTemporaryFile>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lacuna;
    QTemporaryFile file;
    if (!file.open() || file.write(test::fuzzedBytes(data, size)) < 0 || !file.flush()) {
        std::abort();
    }
    try {
        test::requireSound(loadWorkspace(file.fileName()).ratings);
    } catch (const DataError&) {
        return 0;
    }
    return 0;
}
