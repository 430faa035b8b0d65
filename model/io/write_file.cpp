#include "model/core/error.h"
#include "model/io/read_limits.h"
#include "model/io/write.h"

#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_LINUX
#include "model/io/paths.h"

#include <fcntl.h>
#endif

namespace lacuna {
namespace {

/// Sets the disk to work on what has been written, so that the wait for it at the end is short.
void startSaving([[maybe_unused]] const QFileDevice& file) {
#ifdef Q_OS_LINUX
    sync_file_range(file.handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

/// When the disk fills during a write, Qt returns a short count and records no error. Asking it to write the
/// rest brings the error out.
template <typename File>
class WritingAll : public File {
public:
    using File::File;

    bool failed = false;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 count = File::writeData(data + done, size - done);
            if (count <= 0) {
                failed = true;
                return -1;
            }
            done += count;
        }
        unsaved_ += size;
        if (unsaved_ > 2 * limit::megabyte) {
            startSaving(*this);
            unsaved_ = 0;
        }
        return size;
    }

private:
    qint64 unsaved_ = 0;
};

} // namespace

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    const auto refuse = [&](const QIODevice& device) {
        const QString name = path == "-" ? "Standard output" : path;
        throw DataError(QString("%1 could not be written: %2.").arg(name, device.errorString()));
    };
    // A device or a pipe cannot be replaced by renaming, and a stream that is open already may be appending.
    const std::optional<int> descriptor = descriptorNamedBy(path);
    if (const QFileInfo target(path);
        descriptor || (target.exists() && !target.isFile() && !target.isDir())) {
        WritingAll<QFile> stream(path);
        if (!(descriptor ? stream.open(*descriptor, QIODevice::WriteOnly)
                         : stream.open(QIODevice::WriteOnly))) {
            refuse(stream);
        }
        write(stream);
        if (stream.failed || !stream.flush()) {
            refuse(stream);
        }
        return;
    }
    WritingAll<QSaveFile> file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        refuse(file);
    }
    write(file);
    // In Qt 6.4, commit does not notice that its own last flush failed.
    if (file.failed || !file.flush() || !file.commit()) {
        refuse(file);
    }
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](QIODevice& device) { device.write(bytes); });
}

} // namespace lacuna
