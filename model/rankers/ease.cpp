#include "model/core/error.h"
#include "model/core/parallel.h"
#include "model/core/text.h"
#include "model/rankers/dense/inverse.h"
#include "model/rankers/dense/product_kernel.h"
#include "model/rankers/item_weights.h"

#include <cmath>
#include <numeric>
#include <utility>

// EASE (Steck 2019): P = (XᵀX + Λ)⁻¹, B = I − P diag(1 / diag P), and a user's scores are x B.
namespace lacuna {
namespace {

/// The lower triangle of A diag(weights) Aᵀ, for the first `size` rows of A. A few rows at a time are spread
/// into a dense panel, and each later row runs against it.
FloatRows gramOf(const PackedRows& rows, int size, std::span<const float> weights, const Progress& progress) {
    constexpr int panelWidth = 32;
    FloatRows gram(size, size);
    std::atomic<int> taken = 0;
    parallelFor(threadCount(), [&](int /*thread*/) {
        FloatRows panel(int(weights.size()), std::min(panelWidth, size));
        for (int next = taken.fetch_add(panelWidth); next < size; next = taken.fetch_add(panelWidth)) {
            if (size - next < panel.width()) {
                panel = FloatRows(panel.size(), size - next);
            }
            const auto spread = [&](float times) {
                for (int lane = 0; lane < panel.width(); ++lane) {
                    const PackedRow row = rows[next + lane];
                    for (int at = 0; at < row.count; ++at) {
                        panel[row.columns[at]][lane] = times * row.values[at] * weights[row.columns[at]];
                    }
                }
            };
            spread(1);
            for (int later = next; later < size; ++later) {
                progress.check();
                addPickedRows(gram[later] + next, rows[later], panel);
            }
            spread(0);
        }
    });
    return gram;
}

class Ease : public ItemWeights {
public:
    Ease(const LikedTable& table, const Settings& settings, int size)
        : uniform_(settings.regularisation.has_value()),
          base_(settings.regularisation.value_or(
              std::clamp(std::round(std::sqrt(table.total) / 2), 1.0, 50.0))),
          cut_(size < table.likedItemCount) {
        for (int place = 0; place < size; ++place) {
            const PackedRow likes = table.byItem[place];
            const double squares =
                std::inner_product(likes.values, likes.values + likes.count, likes.values, 0.0);
            penalties_.push_back(float(base_ + (uniform_ ? 0 : squares / 2)));
        }
    }

    void addScores(std::span<const Likes> users, float share, FloatRows& scores) const override {
        const FloatRows products = timesP(users);
        for (int user = 0; user < std::ssize(users); ++user) {
            for (int place = 0; place < size(); ++place) {
                scores[user][place] -= share * products[user][place] / diagonal_[place];
            }
            const Likes& likes = users[user];
            for (int at = 0; at < likes.size() && likes.places[at] < size(); ++at) {
                scores[user][likes.places[at]] += share * likes.strengths[at];
            }
        }
    }

    std::vector<std::vector<double>> weights(const Likes& likes,
                                             std::span<const int> targets) const override {
        std::vector<std::vector<double>> all;
        for (const int target : targets) {
            const FloatRows column = timesP(std::array{Likes{{target}, {1}}});
            std::vector<double>& own = all.emplace_back();
            for (const int place : likes.places) {
                const bool weighs = place != target && std::max(place, target) < size();
                own.push_back(weighs ? -column[0][place] / diagonal_[target] : 0);
            }
        }
        return all;
    }

    QString name() const override { return "EASE"; }

    QString settingsText() const override {
        return "λ = " + shortText(base_) + (uniform_ ? "" : " + half the item's likes") +
               (cut_ ? QString(", on the %1 most liked items").arg(countText(size())) : "");
    }

    std::vector<Line> origin() const override {
        using namespace math;
        Step step;
        step.say(
            QString("EASE predicts each item's column of likes from all the other columns, by ridge "
                    "regression with %1. Its weights come from P, the inverse of X′X + λI, where X is the "
                    "table of likes.")
                .arg(settingsText()));
        step.state(symbol("weight", "i", "j"), fraction(symbol("−P", "i", "j"), symbol("P", "j", "j")));
        return step.lines;
    }

protected:
    /// How many items it covers.
    int size() const { return int(penalties_.size()); }

    /// A row x P for each x.
    virtual FloatRows timesP(std::span<const Likes> rows) const = 0;

    std::vector<float> penalties_;
    std::vector<float> diagonal_;

private:
    bool uniform_;
    double base_;
    bool cut_;
};

/// Holds P itself.
class EaseByItems final : public Ease {
public:
    EaseByItems(const LikedTable& table, const Settings& settings, int size, const Progress& progress)
        : Ease(table, settings, size),
          inverse_(gramOf(table.byItem, size, std::vector<float>(table.byUser.size(), 1), progress)) {
        for (int place = 0; place < size; ++place) {
            inverse_[place][place] += penalties_[place];
        }
        invert(inverse_, progress.part(0.3, 1));
        for (int place = 0; place < size; ++place) {
            diagonal_.push_back(inverse_[place][place]);
        }
    }

private:
    FloatRows timesP(std::span<const Likes> rows) const override {
        FloatRows products(int(rows.size()), size());
        for (int row = 0; row < products.size(); ++row) {
            const Likes& likes = rows[row];
            const auto covered = std::ranges::lower_bound(likes.places, size()) - likes.places.begin();
            addPickedRows(products[row], {likes.places.data(), likes.strengths.data(), int(covered)},
                          inverse_);
        }
        return products;
    }

    FloatRows inverse_;
};

/// With fewer users than items, a smaller inverse gives the same P by Woodbury's identity:
///     P = Λ⁻¹ − Λ⁻¹ Xᵀ K X Λ⁻¹,    K = (I + X Λ⁻¹ Xᵀ)⁻¹.
class EaseByUsers final : public Ease {
public:
    EaseByUsers(const LikedTable& table, const Settings& settings, const Progress& progress)
        : Ease(table, settings, table.likedItemCount), byItem_(table.byItem), inverse_(0, 0) {
        std::vector<float> reciprocals(size());
        std::ranges::transform(penalties_, reciprocals.begin(), [](float penalty) { return 1 / penalty; });
        inverse_ = gramOf(table.byUser, table.byUser.size(), reciprocals, progress);
        for (int user = 0; user < inverse_.size(); ++user) {
            inverse_[user][user] += 1;
        }
        invert(inverse_, progress.part(0.2, 0.8));
        diagonal_.resize(size());
        parallelFor(size(), [&](int place) {
            progress.check();
            const PackedRow likes = byItem_[place];
            double sum = 0;
            for (int at = 0; at < likes.count; ++at) {
                sum += likes.values[at] * dot(likes, inverse_[likes.columns[at]]);
            }
            diagonal_[place] = float((1 - sum / penalties_[place]) / penalties_[place]);
        });
    }

private:
    static double dot(PackedRow sparse, const float* dense) {
        return std::transform_reduce(sparse.columns, sparse.columns + sparse.count, sparse.values, 0.0,
                                     std::plus(), [dense](int at, float value) { return value * dense[at]; });
    }

    FloatRows timesP(std::span<const Likes> rows) const override {
        const int count = int(rows.size());
        FloatRows products(count, size());
        FloatRows overlaps(inverse_.size(), count);
        for (int row = 0; row < count; ++row) {
            const Likes& likes = rows[row];
            for (int at = 0; at < likes.size() && likes.places[at] < size(); ++at) {
                products[row][likes.places[at]] = likes.strengths[at];
                const float times = likes.strengths[at] / penalties_[likes.places[at]];
                const PackedRow others = byItem_[likes.places[at]];
                for (int other = 0; other < others.count; ++other) {
                    overlaps[others.columns[other]][row] += times * others.values[other];
                }
            }
        }
        FloatRows ofUsers(inverse_.size(), count);
        addProduct(Tile::of(ofUsers), Operand::of(inverse_), overlaps, inverse_.size());
        FloatRows sums(1, count);
        for (int place = 0; place < size(); ++place) {
            addPickedRows(sums[0], byItem_[place], ofUsers);
            for (int row = 0; row < count; ++row) {
                products[row][place] =
                    (products[row][place] - std::exchange(sums[0][row], 0)) / penalties_[place];
            }
        }
        return products;
    }

    PackedRows byItem_;
    FloatRows inverse_;
};

} // namespace

std::shared_ptr<const ItemWeights> fitEase(const LikedTable& table, const Settings& settings,
                                           const Progress& progress) {
    // With less, single precision cannot invert the matrix of a large table.
    constexpr double leastPenalty = 0.1;
    if (settings.regularisation.value_or(leastPenalty) < leastPenalty) {
        throw UsageError(QString("EASE needs a regularisation of at least %1.").arg(leastPenalty));
    }
    // The time grows with the cube of the inverse's side.
    const int longestSide = table.byUser.values.size() > 2'000'000 ? 8000 : 4000;
    if (table.byUser.size() < table.likedItemCount && table.byUser.size() <= longestSide) {
        return std::make_shared<EaseByUsers>(table, settings, progress);
    }
    return std::make_shared<EaseByItems>(table, settings, std::min(table.likedItemCount, longestSide),
                                         progress);
}

} // namespace lacuna
