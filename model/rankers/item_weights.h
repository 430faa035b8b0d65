#pragma once

#include "model/rankers/newcomer_discount.h"
#include "model/rankers/ranker.h"

namespace lacuna {

/// A fitted model in which each item that a user likes adds a weight to the score of every item. It knows
/// nothing of users, so it serves a newcomer at once. Items go by their places.
class ItemWeights {
public:
    virtual ~ItemWeights() = default;

    /// Adds `share` times each user's scores to their row of `scores`.
    virtual void addScores(std::span<const Likes> users, float share, FloatRows& scores) const = 0;

    /// For each of `targets`, the weight that each of the user's likes has in its score.
    virtual std::vector<std::vector<double>> weights(const Likes& likes,
                                                     std::span<const int> targets) const = 0;

    virtual QString name() const = 0;
    /// The settings that it was fitted with, in a few words.
    virtual QString settingsText() const = 0;
    /// Where the weights come from, for the end of a working.
    virtual std::vector<Line> origin() const = 0;
};

std::shared_ptr<const ItemWeights> fitEase(const LikedTable& table, const Settings& settings,
                                           const Progress& progress);
std::shared_ptr<const ItemWeights> fitIals(const LikedTable& table, const Settings& settings,
                                           const Progress& progress);

struct BlendPart {
    std::shared_ptr<const ItemWeights> weights;
    float share = 1;
};

/// One or more models, fitted to one LikedTable, whose scores add up.
struct Blend {
    Liking liking;
    ItemPlaces items;
    std::vector<BlendPart> parts;
    std::optional<NewcomerDiscount> discount;
};

std::shared_ptr<const Ranker> rankByBlend(const Ratings& ratings, Blend blend);

} // namespace lacuna
