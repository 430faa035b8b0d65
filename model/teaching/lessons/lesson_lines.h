#pragma once

#include "model/core/error.h"

#include <QProcess>

namespace lacuna {

/// Split at spaces, except inside double quotes.
inline QStringList lessonWords(const QString& text) {
    return QProcess::splitCommand(text);
}

/// Runs `work`, and adds the line's number to any Error.
template <typename Work>
auto atLessonLine(int line, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw DataError(QString("Line %1 of the lesson: %2").arg(QString::number(line), error.message()));
    }
}

} // namespace lacuna
