#include "model/scene/workspace.h"
#include "tests/fuzz/fuzzing.h"

#include <QTemporaryFile>
#include <QtEndian>

#include <zlib.h>

namespace {

void openAsWorkspace(const QByteArray& bytes) {
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) < 0 || !file.flush()) {
        std::abort();
    }
    try {
        lacuna::test::requireSound(lacuna::loadWorkspace(file.fileName()).ratings);
    } catch (const lacuna::DataError&) {
        return;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    QByteArray bytes = lacuna::test::fuzzedBytes(data, size);
    openAsWorkspace(bytes);
    // Again with the checksum mended, or no mutation would reach what lies behind it.
    if (size > sizeof(quint32) && !bytes.startsWith("Lacuna workspace, format 1\n")) {
        const std::size_t summed = size - sizeof(quint32);
        qToLittleEndian(quint32(crc32_z(0, data, summed)), bytes.data() + summed);
        openAsWorkspace(bytes);
    }
    return 0;
}
