#pragma once

#include "model/teaching/assignments/assignment.h"

// Variants for a learning platform to draw from at random. `sheets` holds each variant's questions.
namespace lacuna {

/// A larger bank would pass the usual limit on an upload.
constexpr int mostVariantsInBank = 200;

/// Moodle XML: a category for each question, with a cloze question for each variant.
QByteArray moodleBank(const AssignmentPlan& plan, std::span<const std::vector<Question>> sheets);

/// A zip of QTI 1.2, as Canvas writes it: a quiz with a group for each question. Canvas takes one number for
/// each question, so only the last part is asked.
QByteArray canvasBank(const AssignmentPlan& plan, std::span<const std::vector<Question>> sheets);

} // namespace lacuna
