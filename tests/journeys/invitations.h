#pragma once

#include "tests/journeys/driver.h"
#include "views/learn/lesson_bar.h"

namespace lacuna::test {

/// Does what the lesson invites, by the shortcut that it names or else by the controls on show, until the
/// scene is `wanted`.
void doAsInvited(Driver& user, const LessonBar& bar, const Scene& wanted);

} // namespace lacuna::test
