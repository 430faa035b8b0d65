#pragma once

#include "model/core/random.h"
#include "model/methods/presets.h"
#include "model/ratings/ratings.h"
#include "model/teaching/exercises/question.h"

#include <functional>

namespace lacuna {

/// One try at a question. Most are turned down, so the solution is written only when called for.
struct Draft {
    Question question;
    std::function<Explanation(const Question&)> solve;
};

/// What a draft is made from.
struct DraftSource {
    /// It has no empty row or column.
    const Ratings& table;
    Random& random;
    /// A fresh table is cheap to replace, so it must also be easy by hand and invite the topic's slips.
    bool fresh = false;
    bool stopsAtD = false;

    /// One of the table's missing cells, if it has any.
    std::optional<Cell> randomGap() const;

    /// Whether these numbers will do: on a fresh table each must end within two decimals.
    bool allows(std::span<const double> numbers) const;
};

/// Each gives nothing if its random choices make no question.
std::optional<Draft> draftDistance(const DraftSource& source, Measure measure);
std::optional<Draft> draftNeighbours(const DraftSource& source, Topic topic, Measure measure);
std::optional<Draft> draftByPreset(const DraftSource& source, Topic topic, const Preset& preset);
std::optional<Draft> draftCluster(const DraftSource& source, Measure measure);
std::optional<Draft> draftProduct(const DraftSource& source, const Factors& factors);
std::optional<Draft> draftTopN(const DraftSource& source);
std::optional<Draft> draftClicks(const DraftSource& source);
Draft draftError(const Ratings& table, const Factors& factors);

/// The solution of any question about neighbours.
Explanation solveNeighbours(const Question& question);

} // namespace lacuna
