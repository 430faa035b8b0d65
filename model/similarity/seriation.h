#pragma once

#include "model/similarity/similarities.h"

namespace lacuna {

/// An order of `rows` that brings similar rows together, with those that have no rating last. Each row is
/// described by its similarity to a few landmark rows, so the work grows with the rows, not with the pairs.
std::vector<int> similarTogether(const Similarities& similarities, std::vector<int> rows,
                                 const Progress& progress = {});

/// The values of a square matrix, `side` by `side`, less its diagonal.
std::vector<double> offDiagonal(std::span<const double> values, int side);

} // namespace lacuna
