// Steps that kernels over FloatRows share. Like them, it is compiled once for each instruction set.
#if defined(LACUNA_ROW_STEPS) == defined(HWY_TARGET_TOGGLE)
#ifdef LACUNA_ROW_STEPS
#undef LACUNA_ROW_STEPS
#else
#define LACUNA_ROW_STEPS
#endif

#include "model/predictors/fitting/float_rows.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lacuna::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, FloatRows::lanes>;

HWY_INLINE float dotOf(const float* a, const float* b, int width) {
    const Floats d;
    auto sum = hn::Zero(d);
    for (int at = 0; at < width; at += int(hn::Lanes(d))) {
        sum = hn::MulAdd(hn::Load(d, a + at), hn::Load(d, b + at), sum);
    }
    return hn::GetLane(hn::SumOfLanes(d, sum));
}

/// to += times × from, over the registers that hold the entries from `first` up to `width`.
HWY_INLINE void addTimes(float* to, float times, const float* from, int first, int width) {
    const Floats d;
    const int lanes = int(hn::Lanes(d));
    for (int at = first & -lanes; at < width; at += lanes) {
        hn::Store(hn::MulAdd(hn::Set(d, times), hn::Load(d, from + at), hn::Load(d, to + at)), d, to + at);
    }
}

/// sum += a × A + b × B + c × C + e × E. Four rows at once share each load and store of the sum.
template <typename Vector>
HWY_INLINE void addFour(float* sum, const std::array<const float*, 4>& rows, Vector a, Vector b, Vector c,
                        Vector e, int width) {
    const Floats d;
    for (int at = 0; at < width; at += int(hn::Lanes(d))) {
        const auto half = hn::MulAdd(a, hn::Load(d, rows[0] + at), hn::Mul(b, hn::Load(d, rows[1] + at)));
        const auto rest =
            hn::MulAdd(c, hn::Load(d, rows[2] + at), hn::MulAdd(e, hn::Load(d, rows[3] + at), half));
        hn::Store(hn::Add(rest, hn::Load(d, sum + at)), d, sum + at);
    }
}

} // namespace lacuna::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
