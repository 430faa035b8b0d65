#include "model/predictors/clusters/centre_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/predictors/clusters/centre_kernel.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lacuna::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void sumRowGaps(const FloatRows& centres, PackedRow ratings, float mean, bool lessMean, float* sums) {
    constexpr int ahead = 48;
    const hn::CappedTag<float, FloatRows::lanes> d;
    const auto means = hn::Set(d, mean);
    for (int left = 0; left < centres.width(); left += int(hn::Lanes(d))) {
        auto ofRatings = hn::Zero(d);
        auto ofMean = hn::Zero(d);
        for (int at = 0; at < ratings.count; ++at) {
            hwy::Prefetch(centres[ratings.columns[std::min(at + ahead, ratings.count - 1)]] + left);
            const auto values = hn::Load(d, centres[ratings.columns[at]] + left);
            const auto gap = hn::Sub(hn::Set(d, ratings.values[at]), values);
            const auto meanGap = hn::Sub(means, values);
            ofRatings = hn::MulAdd(gap, gap, ofRatings);
            ofMean = hn::MulAdd(meanGap, meanGap, ofMean);
        }
        hn::Store(lessMean ? hn::Sub(ofRatings, ofMean) : ofRatings, d, sums + left);
    }
}

} // namespace
} // namespace lacuna::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lacuna {

HWY_EXPORT(sumRowGaps);

void sumGaps(const FloatRows& centres, PackedRow ratings, float mean, bool lessMean, float* sums) {
    HWY_DYNAMIC_DISPATCH(sumRowGaps)(centres, ratings, mean, lessMean, sums);
}

} // namespace lacuna
#endif
