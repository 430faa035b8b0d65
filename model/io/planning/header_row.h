#pragma once

#include "model/io/planning/head_rows.h"
#include "model/io/planning/planner.h"

namespace lacuna {

/// Whether the first of these rows names the columns of the rest.
Verdict isHeader(std::span<const HeadRow> rows);

/// The place of the first row that is full enough to be a header, and so is no title.
std::size_t firstFullRow(std::span<const HeadRow> rows);

/// Whether the first row lacks only its corner, as in a table that R wrote.
bool lacksCorner(std::span<const HeadRow> rows);

/// The number of cells that most rows have.
int usualWidth(std::span<const HeadRow> rows);

} // namespace lacuna
