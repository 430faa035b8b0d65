#pragma once

#include "app/options/arguments.h"

namespace lacuna {

/// Throws a UsageError if the call would write to a file that it reads, or write twice to one file.
void refuseToLoseFiles(const Arguments& arguments);

} // namespace lacuna
