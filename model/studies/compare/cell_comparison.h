#pragma once

#include "model/methods/model_cache.h"
#include "model/similarity/similarities.h"
#include "model/studies/compare/sides.h"

namespace lacuna {

struct RankedNeighbour {
    int index = 0;
    Comparison comparison;
    /// What they would contribute to the cell. Empty for one who is counted among the k without a rating.
    std::optional<double> rating;
    /// Their place in the other side's ranking, if they have one.
    std::optional<int> otherPlace;
};

/// Everyone who might be a neighbour for one cell, nearest first. Empty for a method that uses none.
struct NeighbourRanking {
    std::vector<RankedNeighbour> ranked;
    /// How many, from the first, have a similarity that is defined and above 0.
    int usable = 0;
};

/// The part of a cell's comparison that does not depend on k.
struct CellRankings {
    /// With the cell's own rating, if it has one, hidden.
    Ratings ratings;
    Both<NeighbourRanking> sides;
};

struct CellComparison {
    Sides sides;
    Cell cell;
    std::optional<double> truth;
    std::shared_ptr<const CellRankings> rankings;
    Both<Prediction> predictions;
    Both<Explanation> workings;
    /// For each of the first k of a ranking, its share of the prediction.
    Both<std::vector<double>> weights;
    /// The neighbour whose weight differs most between the sides.
    std::optional<int> disputed;
    /// The scene's pair's other half if it is one of these neighbours, and otherwise the disputed one.
    std::optional<int> singledOut;

    /// Whose neighbours a side ranks: the cell's user, or its item.
    int rowOf(int side) const { return sides.settings[side].axis() == Axis::Users ? cell.user : cell.item; }
    std::optional<int> placeOf(int side, int neighbour) const;
    double weightAt(int side, std::optional<int> place) const;
};

/// Compares the sides on the scene's selected cell. `rankings` may be those of an earlier comparison that
/// differed only in k or in the pair.
CellComparison compareCell(const Scene& scene, ModelCache& models,
                           std::shared_ptr<const CellRankings> rankings = {}, const Progress& progress = {});

} // namespace lacuna
