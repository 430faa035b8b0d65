#pragma once

#include "views/page/job.h"

#include <QQueue>

namespace lacuna {

/// Writes files in the background, one after another, and says how each ended.
class FileWriter : public QObject {
    Q_OBJECT

public:
    struct Task {
        QString path;
        std::function<void(const Progress&)> write;
        /// Runs on the window's thread, if the write succeeded.
        std::function<void()> then;
    };

    FileWriter(Background& background, QWidget* window);

    void add(const Task& task);
    bool busy() const { return !tasks_.isEmpty(); }
    bool isWriting(const QString& path) const;

Q_SIGNALS:
    void news(const QString& text);
    void idle();

private:
    void startFirst();
    void finishFirst(Job::State state);

    QWidget* window_;
    Job* job_;
    QQueue<Task> tasks_;
};

} // namespace lacuna
