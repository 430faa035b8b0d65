#pragma once

#include "model/similarity/similarities.h"
#include "model/studies/compare/sides.h"
#include "model/studies/findings.h"

namespace lacuna {

/// A's similarity less B's. Undefined if either is.
inline double similarityGap(double a, double b) {
    // Two infinities agree.
    return a == b ? 0 : a - b;
}

struct ComparedPair {
    Pair pair;
    int overlap = 0;
    Both<double> similarities{};

    double gap() const { return similarityGap(similarities[0], similarities[1]); }
};

/// Both sides' similarities among some users, or items.
struct PairComparison {
    Axis between = Axis::Users;
    /// How many were compared, of how many with a rating.
    int sample = 0;
    int population = 0;
    /// Each pair of two different ones, once.
    std::vector<ComparedPair> pairs;
};

/// Why the sides have no similarities to set against each other. Empty if they have.
QString whyNoPairs(const Sides& sides);

PairComparison comparePairs(const Both<Similarities>& measures, std::span<const int> rows,
                            const Progress& progress = {});

/// How few ratings stand behind the pairs on which the sides disagree most.
Story storyOf(const PairComparison& compared, const Sides& sides);

} // namespace lacuna
