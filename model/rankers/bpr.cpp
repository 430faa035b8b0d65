#include "model/core/error.h"
#include "model/core/parallel.h"
#include "model/core/text.h"
#include "model/predictors/factorisation/product_working.h"
#include "model/rankers/best_scored.h"
#include "model/rankers/dense/factor_steps_kernel.h"
#include "model/rankers/dense/inverse.h"
#include "model/rankers/dense/product_kernel.h"
#include "model/rankers/rankers.h"
#include "model/rankers/reasons.h"
#include "model/rankers/starting_factors.h"

#include <bit>
#include <numeric>

// BPR (Rendle et al. 2009) maximises Σ ln σ(u · (liked − unseen)), less a penalty, by gradient steps on pairs
// drawn at random.
namespace lacuna {
namespace {

/// Draws a like, and beside it an item that the same user has not rated.
class PreferenceSampler {
public:
    PreferenceSampler(const Ratings& ratings, const LikedTable& table)
        : ratings_(ratings), table_(table), mayBeRated_(std::bit_ceil(std::size_t(16 * ratings.size()))) {
        likes_.reserve(table.byUser.columns.size());
        for (int user = 0; user < table.byUser.size(); ++user) {
            const PackedRow row = table.byUser[user];
            for (const int liked : std::span(row.columns, row.count)) {
                likes_.push_back({user, liked});
            }
            for (const int item : ratings.ofUser(table.userAt[user]).columns()) {
                mayBeRated_[hashOf(user, table.items.placeOf[item])] = true;
            }
        }
    }

    /// A draw whose item turns out to be rated is dropped.
    std::vector<Preference> draw(int count, Random random) const {
        std::vector<Preference> drawn(count);
        for (Preference& preference : drawn) {
            const Cell like = likes_[random.below(int(likes_.size()))];
            preference = {like.user, like.item, random.below(table_.items.size())};
        }
        std::erase_if(drawn, [&](const Preference& preference) {
            return mayBeRated_[hashOf(preference.user, preference.unseen)] &&
                   ratings_.at({table_.userAt[preference.user], table_.items.itemAt[preference.unseen]});
        });
        return drawn;
    }

private:
    std::size_t hashOf(std::uint64_t user, std::uint64_t place) const {
        return (user * 0x9e3779b97f4a7c15 + place) & (mayBeRated_.size() - 1);
    }

    const Ratings& ratings_;
    const LikedTable& table_;
    std::vector<Cell> likes_;
    /// Spares most draws a search of the user's row.
    std::vector<bool> mayBeRated_;
};

class Bpr final : public Ranker {
public:
    Bpr(const Ratings& ratings, const Settings& settings, const LikedTable& table, const Progress& progress)
        : Ranker(ratings), liking_(ratings, settings.scale), places_(table.items),
          rowOf_(ratings.userCount(), table.byUser.size()), epochs_(settings.epochs.value_or(100)),
          users_(startingFactors(table.byUser.size() + 1, settings.rank.value_or(rankFor(table)),
                                 Random(settings.seed, 1))),
          items_(startingFactors(places_.size(), rank(), Random(settings.seed, 2))), byFactor_(0, 0) {
        // Those who like nothing share a last row of zeros.
        std::fill_n(users_[table.byUser.size()], rank(), 0.0F);
        for (int row = 0; row < table.byUser.size(); ++row) {
            rowOf_[table.userAt[row]] = row;
        }
        train(settings, table, progress);
        byFactor_ = transposed(items_);
    }

    std::vector<RankedList> lists(std::span<const int> users, ListShape shape,
                                  const Progress& progress) const override {
        std::vector<RankedList> all(users.size());
        parallelRuns(int(users.size()), std::min(96, usersAtOnce()), [&](int begin, int end) {
            progress.check();
            FloatRows factors(end - begin, rank());
            for (int place = begin; place < end; ++place) {
                std::ranges::copy(userFactors(users[place]), factors[place - begin]);
            }
            FloatRows scores(end - begin, places_.size());
            addProduct(Tile::of(scores), Operand::of(factors), byFactor_, rank());
            for (int place = begin; place < end; ++place) {
                all[place] =
                    bestScored(ratings(), users[place], places_.itemAt, scores[place - begin], shape);
            }
        });
        return all;
    }

    QStringList reasons(int user, const RankedList& list, const Progress& progress) const override {
        const Likes likes = places_.likesOf(ratings().ofUser(user), liking_);
        QStringList lines;
        for (const RankedItem& entry : list) {
            progress.check();
            // The score is no sum over items, so those whose factors agree most stand for it.
            const std::span own = itemFactors(entry.item);
            std::vector<Contribution> agreements;
            agreements.reserve(likes.places.size());
            for (const int place : likes.places) {
                agreements.push_back(
                    {places_.itemAt[place], std::inner_product(own.begin(), own.end(), items_[place], 0.0)});
            }
            lines << reasonFromItems(ratings(), {user, entry.item}, liking_, agreements);
        }
        return lines;
    }

    Explanation explain(Cell cell, Precision precision, const Progress& /*progress*/) const override {
        Explanation explanation = blankWorking(cell);
        explanation.remark = "BPR";
        Step train{"Train on pairs"};
        train.cells.addRow(Axis::Users, cell.user);
        train.say((liking_.rule() +
                   " Again and again, BPR takes an item that a user likes and one that they have "
                   "not seen, and nudges the factors so that the first scores higher.")
                      .trimmed());
        explanation.steps.push_back(std::move(train));
        const auto inDoubles = [](std::span<const float> row) {
            return std::vector<double>(row.begin(), row.end());
        };
        explanation.result = workFactorProduct(
            explanation, ratings(), cell,
            {inDoubles(userFactors(cell.user)), inDoubles(itemFactors(cell.item))}, "score", precision);
        return explanation;
    }

    QString description() const override {
        return QString("BPR, with %1 after %2.")
            .arg(countText(rank(), "factor"), countText(epochs_, "epoch"));
    }

private:
    int rank() const { return users_.width(); }
    std::span<const float> userFactors(int user) const { return {users_[rowOf_[user]], std::size_t(rank())}; }
    std::span<const float> itemFactors(int item) const {
        return {items_[places_.placeOf[item]], std::size_t(rank())};
    }

    void train(const Settings& settings, const LikedTable& table, const Progress& progress) {
        constexpr qint64 drawsPerBatch = 1 << 16;
        const auto rate = float(settings.learningRate.value_or(0.05));
        const auto penalty = float(settings.regularisation.value_or(0.01));
        const PreferenceSampler sampler(ratings(), table);
        const qint64 draws = epochs_ * std::ssize(table.byUser.columns);
        // The steps are taken in order, so that threads change no result. A second thread draws the next
        // batch.
        std::vector<Preference> batch;
        for (qint64 drawn = 0; drawn < draws + drawsPerBatch; drawn += drawsPerBatch) {
            progress.report(double(drawn) / double(draws + drawsPerBatch));
            std::vector<Preference> next;
            parallelFor(2, [&](int task) {
                if (task == 0) {
                    learnPreferences(users_, items_, batch, rate, penalty);
                } else {
                    next = sampler.draw(int(std::clamp<qint64>(draws - drawn, 0, drawsPerBatch)),
                                        Random(settings.seed, 3 + drawn));
                }
            });
            batch = std::move(next);
        }
        const auto isTame = [](float factor) { return std::abs(factor) < 1e15F; };
        for (const FloatRows* side : {&users_, &items_}) {
            if (!std::all_of((*side)[0], (*side)[side->size()], isTame)) {
                throw UsageError(
                    "BPR's factors grew without limit. Lower the learning rate or the regularisation.");
            }
        }
    }

    Liking liking_;
    ItemPlaces places_;
    std::vector<int> rowOf_;
    int epochs_;
    FloatRows users_;
    FloatRows items_;
    FloatRows byFactor_;
};

} // namespace

std::shared_ptr<const Ranker> rankByBpr(const Ratings& ratings, const Settings& settings,
                                        const Progress& progress) {
    return std::make_shared<Bpr>(ratings, settings,
                                 LikedTable(ratings, Liking(ratings, settings.scale), progress), progress);
}

} // namespace lacuna
