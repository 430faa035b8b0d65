#pragma once

#include "model/predictors/clusters/centres.h"
#include "model/predictors/predictor.h"

namespace lacuna {

/// The clusters are found offline. At run time it finds the user's nearest centre, and predicts its value.
class ClusterPredictor : public Predictor {
public:
    ClusterPredictor(const Ratings& ratings, const Settings& settings, Clustering clustering,
                     const Progress& progress = {});

    const Clustering& clustering() const { return clustering_; }
    const Centres& centres() const { return centres_; }

protected:
    void estimate(std::span<const Cell> cells, std::span<Prediction> estimates,
                  const Progress& progress) const override;
    Explanation working(Cell cell, Precision precision, const Progress& progress) const override;

private:
    Step clustersStep(int item) const;
    Step distanceStep(int user, int nearest, Precision precision) const;

    Clustering clustering_;
    Centres centres_;
};

/// Groups the users by k-means. The result is a ClusterPredictor.
std::shared_ptr<const Predictor> fitClusters(const Ratings& ratings, const Settings& settings,
                                             const Progress& progress = {});

} // namespace lacuna
