#pragma once

#include "model/teaching/lessons/narration.h"

namespace lacuna {

/// As rich text: paragraphs, lists and emphasis, with what the model worked out in bold. A lesson may be
/// anyone's, so it gets no HTML, links or pictures.
QString lessonMarkup(const Wording& wording);

} // namespace lacuna
