#pragma once

#include "model/teaching/assignments/class_report.h"

namespace lacuna {

/// For a gradebook: the score, and then each part's mark. What was not handed in, or not read, is left blank.
QByteArray marksAsCsv(const Assignment& assignment, const Marks& marks);

/// Throws a UsageError if marks written to `path` would replace the answers, or one of the assignment's
/// files.
void refuseMarksOver(const QString& path, const QString& folder, const QString& answers);

/// Writes feedback/ID.html for each who handed in, report.html and report.svg, in place of any from before.
void writeFeedbackAndReport(const QString& folder, const Assignment& assignment, const Marks& marks,
                            const Progress& progress = {});

} // namespace lacuna
