#pragma once

#include "model/io/planning/table_draft.h"

namespace lacuna {

/// Strikes the rows that are no one's ratings: footers, and further header rows.
void strikeTextRows(TableDraft& table);

/// Strikes the columns of text, times and other details. Asks about ratings that are given as words.
void strikeTextColumns(TableDraft& table);

/// Reports the lines that cannot be read, and notes the words that were understood.
void reviewTableLines(TableDraft& table);

} // namespace lacuna
