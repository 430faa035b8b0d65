#include "model/core/random.h"
#include "model/rankers/item_weights.h"
#include "model/rankers/list_quality.h"
#include "model/rankers/rankers.h"
#include "model/ratings/sampling.h"

#include <algorithm>

namespace lacuna {
namespace {

/// The first is used unless another clearly beats it.
enum class Contender { Blend, Ease, MostlyIals, Popular, SimilarUsers, Prediction };

/// Fits each model at most once, when a contender first needs it.
class Contenders {
public:
    Contenders(const Ratings& ratings, const Settings& settings)
        : ratings_(ratings), settings_{.seed = settings.seed, .scale = settings.scale},
          liking_(ratings, settings.scale, Liking::Kind::Graded) {}

    std::shared_ptr<const Ranker> ranker(Contender contender, const Progress& progress) {
        if (contender == Contender::Popular) {
            return rankByPopularity(ratings_);
        }
        if (contender == Contender::SimilarUsers) {
            return rankByNeighbours(ratings_, {.similarity = usualRankingMeasure, .scale = settings_.scale},
                                    progress);
        }
        if (contender == Contender::Prediction) {
            return rankByPrediction(fit(ratings_, settings_, progress), RankBy::Supported);
        }
        const LikedTable& table = table_ ? *table_ : table_.emplace(ratings_, liking_, progress);
        ease_ = ease_ ? ease_ : fitEase(table, settings_, progress.part(0, 0.4));
        Blend blend{liking_, table.items, {{ease_}}, NewcomerDiscount(ratings_, table)};
        if (contender != Contender::Ease) {
            ials_ = ials_ ? ials_ : fitIals(table, settings_, progress.part(0.4, 1));
            // iALS's scores are the more spread out, so at 0.4 the two have about an equal say.
            blend.parts.push_back({ials_, contender == Contender::Blend ? 0.4F : 1.5F});
        }
        return rankByBlend(ratings_, std::move(blend));
    }

private:
    Ratings ratings_;
    Settings settings_;
    Liking liking_;
    std::optional<LikedTable> table_;
    std::shared_ptr<const ItemWeights> ease_;
    std::shared_ptr<const ItemWeights> ials_;
};

/// Some users' ratings, partly hidden, to score top tens on.
class InnerTest {
public:
    InnerTest(const Ratings& ratings, const Settings& settings, const Progress& progress) {
        // Each list scores every item, so a wide table affords fewer lists.
        const int mostUsers = std::clamp(3'000'000 / std::max(1, ratings.itemCount()), 600, 3000);
        const std::vector<int> sampled = sampleOfUsers(ratings, mostUsers);
        // A stream of its own, so that it hides something even in a table that was split by the same seed.
        train_ = withAFifthHidden(ratings, sampled, Random(settings.seed, 1).next(), progress);
        const Liking liking(ratings, settings.scale);
        std::vector<int> users = sampled;
        std::ranges::sort(users, {},
                          [&](int user) { return Random(ratings.users().placeByName(user)).next(); });
        for (const int user : users) {
            std::vector<int> relevant;
            ratings.forEachOf(user, [&](const Rating& rating) {
                if (liking.isLiked(rating.value) && !train_.at(rating.cell())) {
                    relevant.push_back(rating.item);
                }
            });
            if (!relevant.empty()) {
                users_.push_back(user);
                relevant_.push_back(std::move(relevant));
            }
        }
    }

    const Ratings& train() const { return train_; }
    int size() const { return int(users_.size()); }

    /// The nDCG of each user from `begin` up to `end`.
    std::vector<double> scores(const Ranker& ranker, int begin, int end, const Progress& progress) const {
        const ListShape shape;
        std::vector<double> all;
        for (const RankedList& list :
             ranker.lists(std::span(users_).subspan(begin, end - begin), shape, progress)) {
            all.push_back(ListQuality(list, relevant_[begin + all.size()], shape.length).ndcg);
        }
        return all;
    }

    /// How far the ranker beats the `usual` scores, less what chance could give. One that falls clearly
    /// behind is dropped early, since predicting whole rows is slow.
    double clearLead(const Ranker& ranker, std::span<const double> usual, const Progress& progress) const {
        RunningMean lead;
        while (lead.count() < size() && lead.mean() >= -2 * lead.standardError()) {
            const int end = std::min(size(), std::max(48, 3 * lead.count()));
            for (const double score : scores(ranker, lead.count(), end, progress)) {
                lead.add(score - usual[lead.count()]);
            }
        }
        return lead.mean() - lead.standardError();
    }

private:
    Ratings train_;
    std::vector<int> users_;
    std::vector<std::vector<int>> relevant_;
};

Contender winnerOn(const Ratings& whole, const Settings& settings, const Progress& progress) {
    const InnerTest test(sampleForTesting(whole, progress).ratings, settings, progress);
    if (constexpr int fewestUsers = 30; test.size() < fewestUsers) {
        return whole.holdsInteractions() ? Contender::Blend : Contender::Prediction;
    }
    Contenders contenders(test.train(), settings);
    const std::vector<double> usual = test.scores(*contenders.ranker(Contender::Blend, progress.part(0, 0.7)),
                                                  0, test.size(), progress.silent());
    Contender winner = Contender::Blend;
    double bestLead = 0;
    // Neighbours grow slow with a table that had to be sampled. Interactions have no rating to predict.
    const Contender last = whole.size() > mostRatingsTested ? Contender::Popular
                           : whole.holdsInteractions()      ? Contender::SimilarUsers
                                                            : Contender::Prediction;
    for (int index = 1; index <= int(last); ++index) {
        progress.report(0.7 + 0.3 * (index - 1) / int(last));
        const double lead =
            test.clearLead(*contenders.ranker(Contender(index), progress.silent()), usual, progress.silent());
        if (lead > bestLead) {
            bestLead = lead;
            winner = Contender(index);
        }
    }
    return winner;
}

} // namespace

std::shared_ptr<const Ranker> rankByBestList(const Ratings& ratings, const Settings& settings,
                                             const Progress& progress) {
    const double testing = 0.5 * std::min(1.0, double(mostRatingsTested) / double(ratings.size() + 1));
    const Contender winner = winnerOn(ratings, settings, progress.part(0, testing));
    return Contenders(ratings, settings).ranker(winner, progress.part(testing, 1));
}

} // namespace lacuna
