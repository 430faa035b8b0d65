#pragma once

#include "model/rankers/liking.h"
#include "model/working/explanation.h"

namespace lacuna {

/// What one item, or one neighbour, adds to a score.
struct Contribution {
    int index = 0;
    double amount = 0;
};

/// Largest first, and then by name.
void sortContributions(std::vector<Contribution>& contributions, const Names& names);

/// "Rated by 583 users, 62% of all".
QString popularityReason(const Ratings& ratings, int item);

/// Names the items of the user's that add most to the cell's score. If none adds anything, says so.
QString reasonFromItems(const Ratings& ratings, Cell cell, const Liking& liking,
                        std::vector<Contribution> contributions);

/// Keeps a listing to its first rows, and says how many more there are.
void addAbridged(Step& step, Listing listing, const QString& noun);

} // namespace lacuna
