#pragma once

#include "model/evaluation/protocol.h"
#include "model/rankers/list_quality.h"

#include <QPointF>

namespace lacuna {

/// Over the users who have a relevant held-out rating.
struct ListScore {
    RunningMean ndcg;
    /// User by user, in an order that is the same for every ranker.
    std::vector<double> ndcgs;
    RunningMean precision;
    RunningMean recall;
    /// The share of the lists with at least one hit.
    RunningMean hitRate;
    /// The share of the users who have a listed item.
    RunningMean popularity;
    /// The share of the items that are in any of the lists.
    double coverage = 0;
    /// At growing n: n, and the share of the listed items that are among the n most popular.
    std::vector<QPointF> concentration;
    /// The same for the relevant items: what the users really went on to like.
    std::vector<QPointF> concentrationOfRelevant;
    /// A held-out rating is relevant from this value up. Minus infinity for interactions.
    double relevantFrom = 0;

    int users() const { return ndcg.count(); }
};

/// Whether the 95% interval of a's lead in nDCG over b, on the same users, is above 0.
bool clearlyBeats(const ListScore& a, const ListScore& b);

/// Scores each user's top `length`, ranked among all the items that they have not rated in training. Of many
/// users, a seeded sample is scored.
ListScore scoreLists(const Splits& splits, const Protocol& protocol, const ListSettings& list, int length,
                     const Progress& progress = {});

} // namespace lacuna
