#include "model/core/random.h"
#include "model/core/text.h"
#include "model/rankers/dense/factor_steps_kernel.h"
#include "model/rankers/dense/inverse.h"
#include "model/rankers/dense/product_kernel.h"
#include "model/rankers/item_weights.h"
#include "model/rankers/starting_factors.h"

#include <Eigen/Cholesky>

// iALS (Hu, Koren and Volinsky 2008) minimises, over every cell,
//     Σ c (x − u · y)² + λ (Σ |u|² + Σ |y|²),    where c is 8 for a liked cell and 1 for any other.
// A strength between 0 and 1 counts as that share of a liked cell, and the rest of an unliked one.
namespace lacuna {
namespace {

constexpr float likedWeight = 8;

/// rowsᵀ rows.
FloatRows gramOfRows(const FloatRows& rows) {
    FloatRows gram(rows.width(), rows.width());
    addProduct(Tile::of(gram), Operand::of(rows).transposed(), rows, rows.size());
    return gram;
}

Eigen::MatrixXd inDoubles(const FloatRows& square) {
    return Eigen::MatrixXf::Map(square[0], square.stride(), square.size())
        .topRows(square.size())
        .cast<double>();
}

FloatRows penalisedGram(const FloatRows& rows, double penalty) {
    FloatRows gram = gramOfRows(rows);
    for (int factor = 0; factor < gram.size(); ++factor) {
        // A trace of ridge keeps the equations solvable when there is no penalty.
        gram[factor][factor] += std::max(float(penalty), 1e-5F * (1 + gram[factor][factor]));
    }
    return gram;
}

void improveSide(FloatRows& side, const FloatRows& others, const PackedRows& likes, double penalty,
                 const Progress& progress) {
    // Each epoch starts from the last, so a few steps do as well as an exact solve (Takács et al. 2011).
    constexpr int steps = 3;
    const FloatRows gram = penalisedGram(others, penalty);
    likes.inRuns(4096, progress, [&](int begin, int end) {
        FloatRows space(3, side.width());
        for (int row = begin; row < std::min(end, side.size()); ++row) {
            improveFactors({others, gram, likedWeight}, likes[row], steps, side[row], space);
        }
    });
}

/// Only the items' factors are kept. A user's are solved for when they are needed.
class Ials final : public ItemWeights {
public:
    Ials(FloatRows items, double penalty)
        : items_(std::move(items)), byFactor_(transposed(items_)), penalty_(penalty),
          gram_(inDoubles(penalisedGram(items_, penalty))) {}

    void addScores(std::span<const Likes> users, float share, FloatRows& scores) const override {
        FloatRows factors(int(users.size()), rank());
        for (int user = 0; user < factors.size(); ++user) {
            const Equations own = equationsOf(users[user]);
            Eigen::VectorXf::Map(factors[user], rank()) = (share * own.matrix.solve(own.right)).cast<float>();
        }
        addProduct({scores[0], scores.stride(), factors.size(), items_.size()}, Operand::of(factors),
                   byFactor_, rank());
    }

    std::vector<std::vector<double>> weights(const Likes& likes,
                                             std::span<const int> targets) const override {
        const Equations own = equationsOf(likes);
        std::vector<std::vector<double>> all;
        for (const int target : targets) {
            const Eigen::VectorXd asSeen = own.matrix.solve(factorsOf(target));
            std::ranges::transform(likes.places, std::back_inserter(all.emplace_back()),
                                   [&](int place) { return likedWeight * asSeen.dot(factorsOf(place)); });
        }
        return all;
    }

    QString name() const override { return "iALS"; }
    QString settingsText() const override {
        return countText(rank(), "factor") + ", λ = " + shortText(penalty_);
    }

    std::vector<Line> origin() const override {
        Step step;
        step.say(
            QString("iALS factorises the whole table of likes, gaps and all, with a liked cell weighing %1 "
                    "times as much (%2). The user's factors are a weighted sum of those of the items "
                    "that they like, so their product with this item's splits into a weight for each.")
                .arg(shortText(likedWeight), settingsText()));
        return step.lines;
    }

private:
    /// Those that one user's factors solve.
    struct Equations {
        Eigen::LLT<Eigen::MatrixXd> matrix;
        Eigen::VectorXd right;
    };

    int rank() const { return items_.width(); }

    Eigen::VectorXd factorsOf(int place) const {
        return place < items_.size() ? Eigen::VectorXf::Map(items_[place], rank()).cast<double>().eval()
                                     : Eigen::VectorXd::Zero(rank()).eval();
    }

    Equations equationsOf(const Likes& likes) const {
        FloatRows liked(likes.size(), rank());
        Eigen::VectorXd right = Eigen::VectorXd::Zero(rank());
        for (int at = 0; at < likes.size(); ++at) {
            const Eigen::VectorXd factors = factorsOf(likes.places[at]);
            right += likedWeight * likes.strengths[at] * factors;
            Eigen::VectorXf::Map(liked[at], rank()) =
                (std::sqrt((likedWeight - 1) * std::abs(likes.strengths[at])) * factors).cast<float>();
        }
        return {(gram_ + inDoubles(gramOfRows(liked))).llt(), right};
    }

    FloatRows items_;
    FloatRows byFactor_;
    double penalty_;
    Eigen::MatrixXd gram_;
};

} // namespace

std::shared_ptr<const ItemWeights> fitIals(const LikedTable& table, const Settings& settings,
                                           const Progress& progress) {
    const int rank = settings.rank.value_or(rankFor(table));
    const int epochs = settings.epochs.value_or(10);
    // About as strong as the factors that chance can fake, which grow more slowly once a table is large.
    const double root = std::sqrt(table.total);
    const double penalty = settings.regularisation.value_or(
        std::max(0.1, roundHalfUp(std::min(root / 2.5, 16 + 1.5 * std::sqrt(root)), 1)));
    FloatRows users(table.byUser.size(), rank);
    FloatRows items = startingFactors(table.likedItemCount, rank, Random(settings.seed));
    for (int epoch = 0; epoch < epochs; ++epoch) {
        progress.report(double(epoch) / epochs);
        improveSide(users, items, table.byUser, penalty, progress);
        improveSide(items, users, table.byItem, penalty, progress);
    }
    return std::make_shared<Ials>(std::move(items), penalty);
}

} // namespace lacuna
