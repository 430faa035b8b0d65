#pragma once

#include "model/predictors/clusters/cluster_totals.h"
#include "model/predictors/clusters/kmeans.h"
#include "model/predictors/fitting/standard_table.h"

namespace lacuna {

/// The passes that k-means makes over the ratings. Users are numbered by place, and all is in standard units.
class UserRows {
public:
    UserRows(const Ratings& ratings, Measure measure, const Progress& progress);

    const Standardisation& standard() const { return table_.standard; }
    int size() const { return table_.byUser.size(); }
    std::size_t ratingCount() const { return table_.byUser.values.size(); }
    PackedRow operator[](int user) const { return table_.byUser[user]; }

    /// Centres that are these users' own rows.
    FloatRows asCentres(std::span<const int> users) const;

    using DistanceVisitor = std::function<void(int user, std::span<const double> distances)>;

    /// Calls `visit`, on all threads, with each user's distance D from every centre.
    void measure(const FloatRows& centres, const Progress& progress, const DistanceVisitor& visit) const;

    /// Takes the totals of `count` clusters from one membership to the next, in which everyone has a cluster.
    void move(ClusterTotals& totals, int count, const Membership& from, const Membership& to,
              const Progress& progress) const;

private:
    StandardTable table_;
    bool filled_;
    std::vector<float> means_;
};

} // namespace lacuna
