#include "model/rankers/dense/product_kernel.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/rankers/dense/product_kernel.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// It must follow foreach_target.h.
#include "model/predictors/fitting/row_steps_inl.h"

HWY_BEFORE_NAMESPACE();
namespace lacuna::HWY_NAMESPACE {
namespace {

/// Six rows by two registers of sums fit the sixteen registers of AVX2.
constexpr int patchHeight = 6;
/// A strip of `right` this deep stays in the first-level cache.
constexpr int stripDepth = 192;

/// `patch` is at most six rows by two registers. `strip` has two registers for each step of depth.
HWY_INLINE void addPatch(Tile patch, Operand left, const float* strip, int depth) {
    const Floats d;
    const int lanes = int(hn::Lanes(d));
    // Rows past the edge repeat the last one, and are not stored.
    const auto rowOf = [&](int row) { return left.first + std::min(row, patch.height - 1) * left.rowStep; };
    const float *r0 = rowOf(0), *r1 = rowOf(1), *r2 = rowOf(2), *r3 = rowOf(3), *r4 = rowOf(4),
                *r5 = rowOf(5);
    for (int row = 0; row < patch.height; ++row) {
        hwy::Prefetch(patch[row]);
        hwy::Prefetch(patch[row] + lanes);
    }
    auto a0 = hn::Zero(d), a1 = a0, a2 = a0, a3 = a0, a4 = a0, a5 = a0;
    auto b0 = a0, b1 = a0, b2 = a0, b3 = a0, b4 = a0, b5 = a0;
    for (std::ptrdiff_t step = 0, at = 0; step < depth; ++step, at += left.columnStep, strip += 2 * lanes) {
        const auto first = hn::Load(d, strip);
        const auto second = hn::Load(d, strip + lanes);
        const auto add = [&](const float* row, auto& a, auto& b) HWY_ATTR {
            const auto times = hn::Set(d, row[at]);
            a = hn::MulAdd(times, first, a);
            b = hn::MulAdd(times, second, b);
        };
        add(r0, a0, b0), add(r1, a1, b1), add(r2, a2, b2), add(r3, a3, b3), add(r4, a4, b4), add(r5, a5, b5);
    }
    const auto store = [&](int row, auto a, auto b) HWY_ATTR {
        if (row < patch.height) {
            hn::Store(hn::Add(hn::Load(d, patch[row]), a), d, patch[row]);
            if (patch.width > lanes) {
                hn::Store(hn::Add(hn::Load(d, patch[row] + lanes), b), d, patch[row] + lanes);
            }
        }
    };
    store(0, a0, b0), store(1, a1, b1), store(2, a2, b2), store(3, a3, b3), store(4, a4, b4),
        store(5, a5, b5);
}

void addProductByStrips(Tile sum, Operand left, const FloatRows& right, int depth) {
    const Floats d;
    const int lanes = int(hn::Lanes(d));
    HWY_ALIGN std::array<float, std::size_t(stripDepth) * 2 * FloatRows::lanes> strip;
    for (int top = 0; top < depth; top += stripDepth) {
        const int steps = std::min(stripDepth, depth - top);
        for (int column = 0; column < sum.width; column += 2 * lanes) {
            const int width = std::min(2 * lanes, sum.width - column);
            float* packed = strip.data();
            for (int step = 0; step < steps; ++step, packed += 2 * lanes) {
                const float* from = right[top + step] + column;
                hn::Store(hn::Load(d, from), d, packed);
                hn::Store(width > lanes ? hn::Load(d, from + lanes) : hn::Zero(d), d, packed + lanes);
            }
            for (int row = 0; row < sum.height; row += patchHeight) {
                addPatch(
                    {sum[row] + column, sum.stride, std::min(patchHeight, sum.height - row), width},
                    {left.first + row * left.rowStep + top * left.columnStep, left.rowStep, left.columnStep},
                    strip.data(), steps);
            }
        }
    }
}

void addSparseProduct(float* sum, PackedRow sparse, const FloatRows& rows) {
    const Floats d;
    int at = 0;
    for (; at + 4 <= sparse.count; at += 4) {
        const int* picked = sparse.columns + at;
        const float* times = sparse.values + at;
        addFour(sum, {rows[picked[0]], rows[picked[1]], rows[picked[2]], rows[picked[3]]},
                hn::Set(d, times[0]), hn::Set(d, times[1]), hn::Set(d, times[2]), hn::Set(d, times[3]),
                rows.width());
    }
    for (; at < sparse.count; ++at) {
        addTimes(sum, sparse.values[at], rows[sparse.columns[at]], 0, rows.width());
    }
}

} // namespace
} // namespace lacuna::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lacuna {

HWY_EXPORT(addProductByStrips);
HWY_EXPORT(addSparseProduct);

void addProduct(Tile sum, Operand left, const FloatRows& right, int depth) {
    HWY_DYNAMIC_DISPATCH(addProductByStrips)(sum, left, right, depth);
}

void addPickedRows(float* sum, PackedRow sparse, const FloatRows& rows) {
    HWY_DYNAMIC_DISPATCH(addSparseProduct)(sum, sparse, rows);
}

} // namespace lacuna
#endif
