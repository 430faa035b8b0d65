#include "model/core/parallel.h"
#include "model/core/text.h"
#include "model/rankers/best_scored.h"
#include "model/rankers/item_weights.h"
#include "model/rankers/rankers.h"
#include "model/rankers/reasons.h"
#include "model/ratings/mention.h"

namespace lacuna {
namespace {

/// score = Σ liking × weight, over the items that the user has.
class BlendRanker final : public Ranker {
public:
    BlendRanker(const Ratings& ratings, std::shared_ptr<const Blend> blend)
        : Ranker(ratings), blend_(std::move(blend)) {}

    std::vector<RankedList> lists(std::span<const int> users, ListShape shape,
                                  const Progress& progress) const override {
        std::vector<RankedList> all(users.size());
        std::atomic<int> done = 0;
        parallelRuns(int(users.size()), std::min(96, usersAtOnce()), [&](int begin, int end) {
            std::vector<Likes> likes;
            std::ranges::transform(users.subspan(begin, end - begin), std::back_inserter(likes),
                                   [this](int user) { return likesOf(user); });
            FloatRows scores(end - begin, blend_->items.size());
            for (const BlendPart& part : blend_->parts) {
                part.weights->addScores(likes, part.share, scores);
            }
            for (int place = begin; place < end; ++place) {
                discount(users[place], scores[place - begin]);
                all[place] =
                    bestScored(ratings(), users[place], blend_->items.itemAt, scores[place - begin], shape);
            }
            progress.report(double(done += end - begin) / double(users.size()));
        });
        return all;
    }

    QStringList reasons(int user, const RankedList& list, const Progress& progress) const override {
        const Likes likes = likesOf(user);
        std::vector<int> targets;
        for (const RankedItem& entry : list) {
            targets.push_back(blend_->items.placeOf[entry.item]);
        }
        QStringList lines;
        for (const std::vector<double>& weights : weightsOf(likes, targets)) {
            progress.check();
            lines << reasonFromItems(ratings(), {user, list[lines.size()].item}, blend_->liking,
                                     contributions(likes, weights));
        }
        return lines;
    }

    Explanation explain(Cell cell, Precision precision, const Progress& /*progress*/) const override {
        Explanation explanation = blankWorking(cell);
        explanation.remark = name();
        Step weigh{"Weigh the user's items"};
        const std::vector<Formula> terms = listTerms(weigh, cell, precision);
        Step add{"Add them up"};
        const bool discounted = blend_->discount && newnessOf(cell.user) > 0 && !terms.empty();
        const Formula total = math::symbol(discounted ? "sum" : "score");
        add.state(total, math::sumOver(
                             "i", math::product({math::symbol("liking", "i"), math::symbol("weight", "i")})));
        explanation.result = add.work(total, abridgedSum(terms, "item"), precision);
        explanation.steps = {weigh, add};
        if (discounted) {
            explanation.result =
                blend_->discount->work(explanation, *explanation.result, ratings().ofUser(cell.user).count,
                                       blend_->items.placeOf[cell.item], precision);
        }
        explanation.steps.back().say("The score is no rating. It only puts this user's items in order.");
        for (const BlendPart& part : blend_->parts) {
            std::ranges::move(part.weights->origin(), std::back_inserter(explanation.steps.back().lines));
        }
        return explanation;
    }

    QString description() const override {
        return blend_->parts.size() > 1
                   ? name() + '.'
                   : QString("%1, with %2.").arg(name(), blend_->parts[0].weights->settingsText());
    }

    std::shared_ptr<const Ranker> following(const Ratings& edited) const override {
        return std::make_shared<BlendRanker>(edited, blend_);
    }

private:
    Likes likesOf(int user) const {
        const SparseRow& row = ratings().ofUser(user);
        return blend_->items.likesOf(row, blend_->liking,
                                     blend_->discount ? blend_->discount->strengthOfPans(row, blend_->liking)
                                                      : 0);
    }

    double newnessOf(int user) const {
        return blend_->discount ? blend_->discount->newness(ratings().ofUser(user).count) : 0;
    }

    void discount(int user, float* scores) const {
        const double newness = newnessOf(user);
        for (int place = 0; blend_->discount && newness > 0 && place < blend_->items.size(); ++place) {
            scores[place] /= float(blend_->discount->divisor(newness, place));
        }
    }

    /// "EASE + 0.4 × iALS".
    QString name() const {
        QStringList parts;
        for (const auto& [weights, share] : blend_->parts) {
            parts << (share == 1 ? QString() : shortText(share) + " × ") + weights->name();
        }
        return parts.join(" + ");
    }

    std::vector<std::vector<double>> weightsOf(const Likes& likes, std::span<const int> targets) const {
        std::vector sums(targets.size(), std::vector<double>(likes.size()));
        for (const BlendPart& part : blend_->parts) {
            const auto weights = part.weights->weights(likes, targets);
            for (std::size_t target = 0; target < targets.size(); ++target) {
                std::ranges::transform(sums[target], weights[target], sums[target].begin(),
                                       [&](double sum, double weight) { return sum + part.share * weight; });
            }
        }
        return sums;
    }

    std::vector<Contribution> contributions(const Likes& likes, std::span<const double> weights) const {
        std::vector<Contribution> parts(likes.size());
        for (int at = 0; at < likes.size(); ++at) {
            parts[at] = {blend_->items.itemAt[likes.places[at]], likes.strengths[at] * weights[at]};
        }
        return parts;
    }

    std::vector<Formula> listTerms(Step& step, Cell cell, Precision precision) const {
        const Likes likes = likesOf(cell.user);
        std::vector<Contribution> parts =
            contributions(likes, weightsOf(likes, std::array{blend_->items.placeOf[cell.item]})[0]);
        sortContributions(parts, ratings().items());
        step.say((blend_->liking.rule() +
                  (parts.empty() ? " This user likes nothing yet, so the most popular items come first."
                                 : QString(" Each weight is from that item to %1, by %2.")
                                       .arg(mention(ratings(), Axis::Items, cell.item), name())))
                     .trimmed());
        if (std::ranges::any_of(likes.strengths, [](float strength) { return strength < 0; })) {
            step.say("This user is new, so what they pan counts against what goes with it.");
        }
        Listing listing{{"Item", "Liking", "Weight"}};
        std::vector<Formula> terms;
        for (const auto& [item, amount] : parts) {
            const auto at =
                std::ranges::lower_bound(likes.places, blend_->items.placeOf[item]) - likes.places.begin();
            const double exact = likes.strengths[at];
            const double strength = precision.carried(exact);
            const double weight = precision.carried(amount / exact);
            listing.rows.push_back({{openingMention(ratings(), Axis::Items, item)}, {strength}, {weight}});
            terms.push_back(math::product({math::number(strength), math::number(weight)}));
            step.cells.add({cell.user, item});
        }
        addAbridged(step, std::move(listing), "item");
        return terms;
    }

    std::shared_ptr<const Blend> blend_;
};

template <typename Fit>
std::shared_ptr<const Ranker> rankByOneModel(Fit fit, const Ratings& ratings, const Settings& settings,
                                             const Progress& progress) {
    const Liking liking(ratings, settings.scale);
    const LikedTable table(ratings, liking, progress);
    return rankByBlend(ratings, {liking, table.items, {{fit(table, settings, progress)}}});
}

} // namespace

std::shared_ptr<const Ranker> rankByBlend(const Ratings& ratings, Blend blend) {
    return std::make_shared<BlendRanker>(ratings, std::make_shared<const Blend>(std::move(blend)));
}

std::shared_ptr<const Ranker> rankByEase(const Ratings& ratings, const Settings& settings,
                                         const Progress& progress) {
    return rankByOneModel(fitEase, ratings, settings, progress);
}

std::shared_ptr<const Ranker> rankByIals(const Ratings& ratings, const Settings& settings,
                                         const Progress& progress) {
    return rankByOneModel(fitIals, ratings, settings, progress);
}

} // namespace lacuna
