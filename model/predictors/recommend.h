#pragma once

#include "model/predictors/predictor.h"

namespace lacuna {

enum class RankBy {
    /// The prediction, pulled towards the overall mean when few ratings support it.
    Supported,
    Prediction
};

struct Recommendation {
    int item = 0;
    Prediction prediction;
    /// What the list is ordered by.
    double score = 0;
};

/// The best items that the user has not rated, best first.
std::vector<Recommendation> recommend(const Predictor& predictor, int user, int count,
                                      RankBy rankBy = RankBy::Supported, const Progress& progress = {});

/// As `recommend`, from the user's row as Predictor::fill gives it.
std::vector<Recommendation> bestOfRow(const Ratings& ratings, int user, std::span<const Prediction> row,
                                      int count, RankBy rankBy = RankBy::Supported,
                                      bool includeRated = false);

/// A supported score averages the prediction with this many ratings at the overall mean.
constexpr double ratingsAtTheMean = 5;

/// How many ratings stand behind a prediction of this item.
int supportOf(const Ratings& ratings, int item, const Prediction& prediction);

/// One line on why: "Rated by Ben (5), Ada (4.5) and 10 more".
QString reasonFor(const Predictor& predictor, int user, const Recommendation& recommendation);

} // namespace lacuna
