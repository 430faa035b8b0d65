#pragma once

#include "model/teaching/assignments/assignment.h"

namespace lacuna {

QByteArray assignmentAsJson(const Assignment& assignment);

/// Throws a DataError if it is damaged, or of a later format.
Assignment assignmentFromJson(const QByteArray& bytes);

} // namespace lacuna
