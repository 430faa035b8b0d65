#pragma once

#include "model/studies/study.h"

namespace lacuna {

/// Every ranker's lists, scored on the same held-out ratings.
void studyLists(const StudyContext& context);

/// How unequal the items' popularity is, and how far down it the context's lists reach.
void studyLongTail(const StudyContext& context);

} // namespace lacuna
