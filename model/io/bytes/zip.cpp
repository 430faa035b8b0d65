#include "model/io/bytes/zip.h"

#include "model/core/error.h"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>
#include <memory>

namespace lacuna {

QByteArray zipOf(const std::vector<std::pair<QString, QByteArray>>& files) {
    QByteArray zip;
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
    const auto append = [](archive* /*writer*/, void* bytes, const void* more, std::size_t size) {
        static_cast<QByteArray*>(bytes)->append(static_cast<const char*>(more), qsizetype(size));
        return la_ssize_t(size);
    };
    archive_write_set_format_zip(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    bool sound = archive_write_open(writer.get(), &zip, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const auto& [name, bytes] : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname_utf8(entry.get(), name.toUtf8().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        archive_entry_set_size(entry.get(), bytes.size());
        sound = sound && archive_write_header(writer.get(), entry.get()) == ARCHIVE_OK &&
                archive_write_data(writer.get(), bytes.constData(), bytes.size()) == bytes.size();
    }
    if (!sound || archive_write_close(writer.get()) != ARCHIVE_OK) {
        throw DataError(
            QString("The zip file could not be made: %1.").arg(archive_error_string(writer.get())));
    }
    return zip;
}

} // namespace lacuna
