#include "app/files/file_writer.h"

#include "views/page/prompts.h"

#include <QDir>
#include <QFileInfo>

namespace lacuna {

FileWriter::FileWriter(Background& background, QWidget* window)
    : window_(window), job_(new Job(background, this)) {
    connect(job_, &Job::stateChanged, this, [this](Job::State state) {
        if (state != Job::State::Running) {
            finishFirst(state);
        }
    });
}

void FileWriter::add(const Task& task) {
    tasks_.enqueue(task);
    if (tasks_.size() == 1) {
        startFirst();
    }
}

bool FileWriter::isWriting(const QString& path) const {
    return std::ranges::find(tasks_, path, &Task::path) != tasks_.end();
}

void FileWriter::startFirst() {
    Q_EMIT news(tr("Writing %1…").arg(QFileInfo(tasks_.head().path).fileName()));
    job_->stream<bool>(
        [write = tasks_.head().write](const Progress& progress, const auto&) { write(progress); },
        [](bool) {});
}

void FileWriter::finishFirst(Job::State state) {
    const Task task = tasks_.dequeue();
    const QString name = QFileInfo(task.path).fileName();
    if (state == Job::State::Cancelled) {
        tasks_.clear();
        Q_EMIT news(tr("Stopped writing %1").arg(name));
    } else if (state == Job::State::Failed) {
        Q_EMIT news({});
        // The headline names the file, so the detail need only name its folder.
        const QString folder = QDir::toNativeSeparators(QFileInfo(task.path).path());
        showMessageBox(
            window_, QMessageBox::Warning, tr("%1 was not written.").arg(name),
            QString(job_->failure())
                .replace(task.path + " could not be written", tr("Writing in %1 failed").arg(folder)));
    } else {
        Q_EMIT news(tr("Wrote %1").arg(name));
    }
    if (busy()) {
        startFirst();
    }
    if (state == Job::State::Done && task.then) {
        task.then();
    }
    if (!busy()) {
        Q_EMIT idle();
    }
}

} // namespace lacuna
