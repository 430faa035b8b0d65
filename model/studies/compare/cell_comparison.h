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

/// What the two sides make of one pair: the cell's own row, and one neighbour.
struct PairEvidence {
    Pair pair;
    Both<Comparison> comparisons;
    /// All the columns of a small table; otherwise a few of each kind, those in common first.
    std::vector<int> columns;
};

struct CellComparison {
    Sides sides;
    Cell cell;
    std::optional<double> truth;
    std::shared_ptr<const CellRankings> rankings;
    Both<Prediction> predictions;
    /// For each of the first k of a ranking, its share of the prediction.
    Both<std::vector<double>> weights;
    /// The neighbour whose weight differs most between the sides.
    std::optional<int> disputed;
    /// For the scene's pair if that includes the cell's row, and otherwise for the disputed neighbour.
    std::optional<PairEvidence> evidence;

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
