#pragma once

#include "model/ratings/ratings.h"

#include <Eigen/Core>

// Each ranker's scores, for every user and item, straight from its definition.
namespace lacuna::reference {

/// 1 where a rating is `likedFrom` or more, and otherwise 0.
Eigen::MatrixXd likedCells(const Ratings& ratings, double likedFrom);

/// Steck (2019), with a penalty for each item.
Eigen::MatrixXd easeScores(const Eigen::MatrixXd& liked, const Eigen::VectorXd& penalties);

/// Hu, Koren and Volinsky (2008), by exact solves until nothing moves. With factors to spare the minimum is
/// unique, so the start does not matter.
Eigen::MatrixXd ialsScores(const Eigen::MatrixXd& liked, int rank, double penalty, double likedWeight);

/// By the cosine of whole rows of ratings, with gaps as 0.
Eigen::MatrixXd similarUserScores(const Ratings& ratings, double likedFrom, int k);
Eigen::MatrixXd similarItemScores(const Ratings& ratings, double likedFrom);

} // namespace lacuna::reference
