#pragma once

#include "model/core/progress.h"
#include "model/ratings/ratings.h"

#include <QPointF>

namespace lacuna {

/// Each user's place on the first two principal components of the table, with gaps filled as Method 1 fills
/// them. So distances on the map are about as near to √D as two dimensions allow.
struct UserMap {
    /// By index. A user with no rating is at the origin.
    std::vector<QPointF> points;
    /// The users to draw, who also chose the axes: all who have a rating, or an even sample of them.
    std::vector<int> sample;
};

UserMap mapUsers(const Ratings& ratings, const Progress& progress = {});

} // namespace lacuna
