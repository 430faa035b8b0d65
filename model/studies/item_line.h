#pragma once

#include "model/rankers/ranker.h"
#include "model/studies/colour_role.h"

namespace lacuna {

/// One entry of a list of items, as it is shown.
struct ItemLine {
    int item = 0;
    QString name;
    QString value;
    QString reason;
    ColourRole colour = ColourRole::Accent;
};

struct ItemLines {
    QString caption;
    std::vector<ItemLine> lines;
};

/// The user's list, with its scores and reasons, under the ranker's description.
ItemLines linesOf(const Ranker& ranker, int user, int length, Precision precision, const Progress& progress);

} // namespace lacuna
