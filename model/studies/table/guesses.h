#pragma once

#include "model/evaluation/experiment.h"
#include "model/ratings/rating.h"
#include "model/scene/cell_block.h"

#include <map>

namespace lacuna {

struct CellGuesses {
    std::shared_ptr<const std::map<Cell, Prediction>> byCell;
    bool stale = false;

    std::optional<Prediction> at(Cell cell) const {
        return byCell && byCell->contains(cell) ? std::optional(byCell->at(cell)) : std::nullopt;
    }
};

CellGuesses guessesForGaps(const Predictor& predictor, const CellBlock& block, const Progress& progress);

struct HeldOutGuesses {
    CellGuesses guesses;
    QString summary;
};

HeldOutGuesses guessesForHeldOut(const Experiment& experiment, const Settings& settings,
                                 const Progress& progress);

} // namespace lacuna
