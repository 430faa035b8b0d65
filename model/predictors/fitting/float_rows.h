#pragma once

#include "model/core/huge_pages.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace lacuna {

/// One row of a sparse table, in order of column and in single precision.
struct PackedRow {
    const int* columns = nullptr;
    const float* values = nullptr;
    int count = 0;

    /// The part whose columns are from `begin` up to, but not including, `end`.
    PackedRow within(int begin, int end) const {
        const int* first = std::lower_bound(columns, columns + count, begin);
        return {first, values + (first - columns),
                int(std::lower_bound(first, columns + count, end) - first)};
    }
};

/// A dense matrix for vector kernels: each row is aligned, and padded with zeros to whole registers.
class FloatRows {
public:
    /// The floats in the widest register that a kernel uses.
    static constexpr int lanes = 16;

    FloatRows(int count, int width)
        : count_(count), width_(width), stride_((width + lanes - 1) / lanes * lanes) {
        const std::size_t lineCount = std::size_t(count) * stride_ / lanes;
        lines_.reserve(lineCount);
        preferHugePages(lines_.data(), lineCount * sizeof(Line));
        lines_.resize(lineCount);
    }

    int size() const { return count_; }
    int width() const { return width_; }
    int stride() const { return stride_; }
    std::size_t bytes() const { return lines_.size() * sizeof(Line); }

    float* operator[](int row) {
        return reinterpret_cast<float*>(lines_.data()) + std::size_t(row) * stride_;
    }
    const float* operator[](int row) const {
        return reinterpret_cast<const float*>(lines_.data()) + std::size_t(row) * stride_;
    }

private:
    struct alignas(lanes * sizeof(float)) Line {
        std::array<float, lanes> values{};
    };

    int count_;
    int width_;
    int stride_;
    std::vector<Line> lines_;
};

} // namespace lacuna
