#pragma once

#include "model/settings/choice.h"

namespace lacuna {

enum class PageId {
    Table,
    Compare,
    Similarity,
    Clusters,
    Factorisation,
    Accuracy,
    Recommend,
    Learn,
    Practice
};

/// In the order of PageId.
const std::vector<Choice>& pageChoices();

inline const QString& nameOf(PageId page) {
    return pageChoices()[int(page)].name;
}

/// False for a page that is not about the open table.
inline bool showsTheTable(PageId page) {
    return page != PageId::Learn && page != PageId::Practice;
}

} // namespace lacuna
