#pragma once

#include "model/teaching/assignments/class_report.h"

namespace lacuna {

/// For a gradebook: the score, and then each part's mark. What was not handed in, or not read, is left blank.
QByteArray marksAsCsv(const Assignment& assignment, const Marks& marks);

/// Throws a UsageError if marks written to `path` would replace the answers or one of the assignment's
/// files, or be handed out with the sheets.
void refuseMarksOver(const QString& path, const QString& folder, const QString& answers);

/// Marks the answers. Writes feedback/ID.html for each who handed in, report.html and report.svg, in place of
/// any from before. Throws a DataError if someone who has feedback is missing from the answers, since their
/// marks would be lost.
Marks markInFolder(const QString& folder, const Assignment& assignment, const std::vector<TextRow>& answers,
                   const Progress& progress = {});

} // namespace lacuna
