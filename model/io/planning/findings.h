#pragma once

#include "model/io/planning/planner.h"
#include "model/io/table/odd_lines.h"

// What to say of the lines and words that a list or a table turned out to hold.
namespace lacuna {

/// Notes the remarks, asks about rows that may be comments, and reports all the bad lines as one fault.
void reviewOddLines(const OddLines& odd, Planner& planner);

/// Notes that these phrases were taken to mean missing.
void notePhrases(const QSet<QString>& phrases, Planner& planner);

/// Asks for the numbers behind these words.
void askForWords(const QSet<QString>& words, Planner& planner);

/// Whether it is what a slip or a spreadsheet makes of a rating: "3..5", a date, "#REF!" or a formula.
bool isSpoiltRating(const QString& word);

} // namespace lacuna
