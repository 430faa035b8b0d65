#pragma once

#include "model/io/planning/table_head.h"
#include "model/io/table/read_list.h"

namespace lacuna {

/// Works out how a list's times are written, and asks about ratings that are words.
void planListValues(const TableHead& head, Planner& planner);

/// Adds to the plan what only all the lines show: the bad ones, and whether they hold ratings or counts.
void reviewListCells(const ListCells& cells, Planner& planner);

/// Adds what the finished table shows: its repeats, and any code for "unrated".
void reviewList(const ListContents& list, Planner& planner);

} // namespace lacuna
