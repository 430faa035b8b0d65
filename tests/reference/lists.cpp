#include "tests/reference/lists.h"

#include "model/core/random.h"

#include <Eigen/LU>

#include <algorithm>

namespace lacuna::reference {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

MatrixXd withGapsAsZero(const Ratings& ratings) {
    MatrixXd values = MatrixXd::Zero(ratings.userCount(), ratings.itemCount());
    ratings.forEach([&](const Rating& rating) { values(rating.user, rating.item) = rating.value; });
    return values;
}

/// Between rows, and 0 on the diagonal.
MatrixXd cosinesOfRows(const MatrixXd& values) {
    const MatrixXd units = values.rowwise().normalized();
    MatrixXd cosines = units * units.transpose();
    cosines.diagonal().setZero();
    return cosines;
}

/// Each row's x = (YᵀCY + λI)⁻¹ YᵀCp.
MatrixXd weightedRidgeRows(const MatrixXd& liked, const MatrixXd& others, double penalty,
                           double likedWeight) {
    MatrixXd rows(liked.rows(), others.cols());
    for (int row = 0; row < liked.rows(); ++row) {
        const VectorXd preference = liked.row(row);
        const VectorXd confidence = 1 + (likedWeight - 1) * preference.array();
        const MatrixXd weighted = others.transpose() * confidence.asDiagonal();
        MatrixXd matrix = weighted * others;
        matrix.diagonal().array() += penalty;
        rows.row(row) = MatrixXd(matrix.inverse()) * VectorXd(weighted * preference);
    }
    return rows;
}

} // namespace

MatrixXd likedCells(const Ratings& ratings, double likedFrom) {
    return (withGapsAsZero(ratings).array() >= likedFrom).cast<double>();
}

MatrixXd easeScores(const MatrixXd& liked, const VectorXd& penalties) {
    MatrixXd gram = liked.transpose() * liked;
    gram.diagonal() += penalties;
    const MatrixXd p = gram.inverse();
    const MatrixXd b = MatrixXd::Identity(p.rows(), p.cols()) - p * p.diagonal().cwiseInverse().asDiagonal();
    return liked * b;
}

MatrixXd ialsScores(const MatrixXd& liked, int rank, double penalty, double likedWeight) {
    Random random(99);
    MatrixXd items = MatrixXd::NullaryExpr(liked.cols(), rank, [&] { return random.normal(); });
    MatrixXd users;
    for (int round = 0; round < 300; ++round) {
        users = weightedRidgeRows(liked, items, penalty, likedWeight);
        items = weightedRidgeRows(liked.transpose(), users, penalty, likedWeight);
    }
    return users * items.transpose();
}

MatrixXd similarUserScores(const Ratings& ratings, double likedFrom, int k) {
    MatrixXd weights = cosinesOfRows(withGapsAsZero(ratings));
    for (auto row : weights.rowwise()) {
        std::vector<double> sorted(row.begin(), row.end());
        std::ranges::sort(sorted, std::greater());
        std::replace_if(row.begin(), row.end(), [&](double cosine) { return cosine < sorted[k - 1]; }, 0);
    }
    return weights * likedCells(ratings, likedFrom);
}

MatrixXd similarItemScores(const Ratings& ratings, double likedFrom) {
    return likedCells(ratings, likedFrom) * cosinesOfRows(withGapsAsZero(ratings).transpose());
}

} // namespace lacuna::reference
