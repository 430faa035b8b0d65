#pragma once

#include "model/io/plan.h"

// Turns "this column is the user" and the like into reading options.
namespace lacuna {

enum class LineRole { LeftOut, Header, Data };

LineRole roleOfLine(const ReadPlan& plan, const ReadOptions& options, qint64 line);

ReadOptions withLineRole(ReadOptions options, const ReadPlan& plan, qint64 line, LineRole role);

/// Names makes the file a table. User, Item and Time make it a list, whose other parts keep their columns,
/// change places with this one, or stay blank until they are chosen.
ReadOptions withColumnRole(ReadOptions options, const ReadPlan& plan, int column, ColumnRole role);

} // namespace lacuna
