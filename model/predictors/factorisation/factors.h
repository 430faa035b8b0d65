#pragma once

#include "model/ratings/rating.h"

#include <span>
#include <vector>

namespace lacuna {

/// The factors and the bias of each user, or of each item.
struct FactorRows {
    FactorRows() = default;
    FactorRows(int count, int factors) : rank(factors), values(std::size_t(count) * factors), biases(count) {}

    int size() const { return int(biases.size()); }
    std::span<double> row(int index) {
        return {values.data() + std::size_t(index) * rank, std::size_t(rank)};
    }
    std::span<const double> row(int index) const {
        return {values.data() + std::size_t(index) * rank, std::size_t(rank)};
    }
    bool operator==(const FactorRows&) const = default;

    int rank = 0;
    std::vector<double> values;
    std::vector<double> biases;
};

/// R ≈ mean + user bias + item bias + U V, in the ratings' own units. `users` is U, and `items` is V
/// transposed. In a plain product the mean and the biases are 0.
struct Factors {
    double mean = 0;
    FactorRows users;
    FactorRows items;

    int rank() const { return users.rank; }
    const FactorRows& of(Axis axis) const { return axis == Axis::Users ? users : items; }
    FactorRows& of(Axis axis) { return axis == Axis::Users ? users : items; }

    /// The mean plus both biases.
    double offset(Cell cell) const { return mean + users.biases[cell.user] + items.biases[cell.item]; }

    /// The offset plus the dot product.
    double estimate(Cell cell) const;
    bool operator==(const Factors&) const = default;
};

} // namespace lacuna
