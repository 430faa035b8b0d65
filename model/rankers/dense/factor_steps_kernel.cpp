#include "model/rankers/dense/factor_steps_kernel.h"

#include <algorithm>
#include <cmath>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/rankers/dense/factor_steps_kernel.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// It must follow foreach_target.h.
#include "model/predictors/fitting/row_steps_inl.h"

HWY_BEFORE_NAMESPACE();
namespace lacuna::HWY_NAMESPACE {
namespace {

/// result = (the system's matrix) × vector − shareOfRight × (its right-hand side).
HWY_INLINE void applySystem(const ImplicitSystem& system, PackedRow liked, const float* vector,
                            float shareOfRight, float* result) {
    const Floats d;
    const int width = system.others.width();
    std::fill_n(result, system.others.stride(), 0.0F);
    for (int row = 0; row < width; row += 4) {
        // Past the width, the vector holds zeros.
        const auto rowOf = [&](int offset) { return system.gram[std::min(row + offset, width - 1)]; };
        addFour(result, {rowOf(0), rowOf(1), rowOf(2), rowOf(3)}, hn::Set(d, vector[row]),
                hn::Set(d, vector[row + 1]), hn::Set(d, vector[row + 2]), hn::Set(d, vector[row + 3]), width);
    }
    const auto extra = hn::Set(d, system.weight - 1);
    const auto target = hn::Set(d, shareOfRight * system.weight);
    const float* const others = system.others[0];
    const std::size_t stride = system.others.stride();
    for (int first = 0; first < liked.count; first += 4) {
        const auto rowOf = [&](int offset) {
            return others + liked.columns[std::min(first + offset, liked.count - 1)] * stride;
        };
        const std::array rows{rowOf(0), rowOf(1), rowOf(2), rowOf(3)};
        auto a = hn::Zero(d), b = a, c = a, e = a;
        for (int at = 0; at < width; at += int(hn::Lanes(d))) {
            const auto part = hn::Load(d, vector + at);
            a = hn::MulAdd(part, hn::Load(d, rows[0] + at), a);
            b = hn::MulAdd(part, hn::Load(d, rows[1] + at), b);
            c = hn::MulAdd(part, hn::Load(d, rows[2] + at), c);
            e = hn::MulAdd(part, hn::Load(d, rows[3] + at), e);
        }
        const auto times = [&](int offset, auto products) HWY_ATTR {
            const float strength = first + offset < liked.count ? liked.values[first + offset] : 0;
            return hn::Mul(hn::Set(d, strength), hn::MulSub(extra, hn::SumOfLanes(d, products), target));
        };
        addFour(result, rows, times(0, a), times(1, b), times(2, c), times(3, e), width);
    }
}

void conjugateGradients(const ImplicitSystem& system, PackedRow liked, int steps, float* factors,
                        FloatRows& space) {
    constexpr float solved = 1e-20F;
    const int width = system.others.width();
    float* gradient = space[0];
    float* direction = space[1];
    float* bent = space[2];
    applySystem(system, liked, factors, 1, gradient);
    std::copy_n(gradient, width, direction);
    float size = dotOf(gradient, gradient, width);
    for (int step = 0; step < steps && size > solved; ++step) {
        applySystem(system, liked, direction, 0, bent);
        const float length = size / std::max(solved, dotOf(direction, bent, width));
        addTimes(factors, -length, direction, 0, width);
        addTimes(gradient, -length, bent, 0, width);
        const float before = std::exchange(size, dotOf(gradient, gradient, width));
        addTimes(direction, size / before - 1, direction, 0, width);
        addTimes(direction, 1, gradient, 0, width);
    }
}

void ascendPreferences(FloatRows& users, FloatRows& items, std::span<const Preference> preferences,
                       float rate, float penalty) {
    constexpr std::size_t lookAhead = 8;
    const Floats d;
    const int width = users.width();
    const auto keep = hn::Set(d, 1 - rate * penalty);
    for (std::size_t index = 0; index < preferences.size(); ++index) {
        const Preference& coming = preferences[std::min(index + lookAhead, preferences.size() - 1)];
        for (int at = 0; at < width; at += FloatRows::lanes) {
            hwy::Prefetch(users[coming.user] + at);
            hwy::Prefetch(items[coming.liked] + at);
            hwy::Prefetch(items[coming.unseen] + at);
        }
        float* user = users[preferences[index].user];
        float* liked = items[preferences[index].liked];
        float* unseen = items[preferences[index].unseen];
        const float lead = dotOf(user, liked, width) - dotOf(user, unseen, width);
        const auto step = hn::Set(d, rate / (1 + std::exp(lead)));
        for (int at = 0; at < width; at += int(hn::Lanes(d))) {
            const auto u = hn::Load(d, user + at);
            const auto i = hn::Load(d, liked + at);
            const auto j = hn::Load(d, unseen + at);
            hn::Store(hn::MulAdd(step, hn::Sub(i, j), hn::Mul(keep, u)), d, user + at);
            hn::Store(hn::MulAdd(step, u, hn::Mul(keep, i)), d, liked + at);
            hn::Store(hn::NegMulAdd(step, u, hn::Mul(keep, j)), d, unseen + at);
        }
    }
}

} // namespace
} // namespace lacuna::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lacuna {

HWY_EXPORT(conjugateGradients);
HWY_EXPORT(ascendPreferences);

void improveFactors(const ImplicitSystem& system, PackedRow liked, int steps, float* factors,
                    FloatRows& space) {
    HWY_DYNAMIC_DISPATCH(conjugateGradients)(system, liked, steps, factors, space);
}

void learnPreferences(FloatRows& users, FloatRows& items, std::span<const Preference> preferences, float rate,
                      float penalty) {
    HWY_DYNAMIC_DISPATCH(ascendPreferences)(users, items, preferences, rate, penalty);
}

} // namespace lacuna
#endif
