#pragma once

#include "model/teaching/exercises/worksheet.h"

namespace lacuna {

/// One file that needs no network: the plan's questions, one at a time, marked part by part. It holds the
/// answers, so it is for practice only. Throws a UsageError for over 300 questions.
QString practiceWebPage(const WorksheetPlan& plan, const Progress& progress = {});

} // namespace lacuna
