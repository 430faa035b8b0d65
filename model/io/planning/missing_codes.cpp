#include "model/io/planning/missing_codes.h"

#include "model/core/text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace lacuna {
namespace {

constexpr std::size_t mostSuspectsListed = 12;

/// Whether 0, the lowest number, stands for a gap.
Verdict zeroIsGap(const ValueTally& tally, std::optional<qint64> gaps) {
    const double share = double(tally.zeros) / double(tally.count);
    const double evenShare = 1 / (tally.range.high + 1);
    // Few people give the lowest rating, so twice its even share is no rating.
    const bool crowded = share >= std::clamp(2 * evenShare, 1.0 / 4, 2.0 / 3);
    const bool measured = tally.fine && share < 0.1;
    if (gaps == 0) {
        return crowded ? Verdict::Yes : measured ? Verdict::No : Verdict::Unsure;
    }
    const bool doubtful = gaps ? (tally.zeros > *gaps && !measured) || (crowded && tally.zeros >= 10)
                               : tally.zeros >= tally.ones || share >= evenShare;
    return doubtful && tally.range.high > 1 ? Verdict::Unsure : Verdict::No;
}

/// Whether the lowest number stands for a gap.
Verdict lowestIsGap(const ValueTally& tally, std::optional<qint64> gaps) {
    const auto [low, high] = tally.range;
    if (low == 0) {
        return zeroIsGap(tally, gaps);
    }
    const bool farBelow = (isNines(-low) && tally.inner.low > low / 3) || (low == -9 && tally.inner.low >= 0);
    const bool minusOne = low == -1 && tally.inner.low >= 0 && high > 1; // Votes of -1 and 1 are ratings.
    const bool endsShortScale = minusOne && tally.zeros > 0 && high < 4;
    return !farBelow && !minusOne         ? Verdict::No
           : gaps == 0 && !endsShortScale ? Verdict::Yes
                                          : Verdict::Unsure;
}

/// The least of the few numbers that lie far above a scale, as a 55 does among ratings of 1 to 5.
double leastStray(const ValueTally& tally) {
    const auto [top, next] = tally.aroundTen;
    if (top > 0 && next > 2 * top && tally.large * 3 <= tally.count) {
        return next;
    }
    const double high = tally.range.high;
    const bool alone =
        tally.inner.high > 10 && tally.inner.high <= 100 && high > std::max(100.0, 2 * tally.inner.high);
    return alone || (isNines(high) && tally.inner.high < high / 3) ? high : qInf();
}

} // namespace

void ValueTally::add(double value) {
    ++count;
    zeros += value == 0 ? 1 : 0;
    ones += value > 0 && value <= 1 ? 1 : 0;
    fine = fine || value * 2 != double(qint64(value * 2));
    if (value > 10) {
        ++large;
        aroundTen.high = std::min(aroundTen.high, value);
    } else {
        aroundTen.low = std::max(aroundTen.low, value);
    }
    if (value < inner.low && value != range.low) {
        inner.low = std::max(value, range.low);
        range.low = std::min(value, range.low);
    }
    if (value > inner.high && value != range.high) {
        inner.high = std::min(value, range.high);
        range.high = std::max(value, range.high);
    }
}

ValueTally tallyOf(const Ratings& ratings) {
    ValueTally tally;
    for (int user = 0; user < ratings.userCount(); ++user) {
        for (const double value : ratings.ofUser(user).values()) {
            tally.add(value);
        }
    }
    return tally;
}

bool isNines(double value) {
    return value == 99 || value == 999 || value == 9999;
}

Suspects suspectsIn(const ValueTally& tally, std::optional<qint64> gaps) {
    const auto [low, high] = tally.range;
    if (!(low < high)) {
        return {};
    }
    Suspects suspects{.above = leastStray(tally)};
    const bool highIsCode = gaps == 0 && isNines(high) && suspects.above == high;
    // Where 99 marks the gaps, 0 does not.
    const Verdict lowest = low == 0 && isNines(suspects.above) ? Verdict::No : lowestIsGap(tally, gaps);
    suspects.below = lowest == Verdict::No ? -qInf() : low;
    if (highIsCode && lowest == Verdict::No) {
        suspects.code = high;
    } else if (lowest == Verdict::Yes && (low == 0 || std::isinf(suspects.above))) {
        suspects.code = low;
    }
    return suspects;
}

bool listHasSuspects(const Ratings& ratings) {
    const bool usualScale = ratings.range().low > 0 && ratings.range().high <= 10;
    return !usualScale && suspectsIn(tallyOf(ratings), std::nullopt).any();
}

void SuspectQuestion::add(double value, const std::function<QString()>& place) {
    if (count_++ == 0) {
        first_ = place();
    }
    if (values_.size() <= mostSuspectsListed) {
        values_.insert(value);
    }
}

void SuspectQuestion::ask(const ValueTally& tally, Planner& planner) const {
    QStringList values;
    for (const double value : values_) {
        values << QString::number(value, 'g', QLocale::FloatingPointShortest);
    }
    const bool slip = *values_.rbegin() > 10 && !isNines(*values_.rbegin());
    std::vector<ReadAnswer> answers;
    if (values_.size() <= mostSuspectsListed) {
        answers.push_back({"Treat as missing", {"missing", values.join(',')}});
    }
    answers.push_back({"Keep as a rating", {"missing", "none"}});
    planner.ask(QString("It has %1 in %2 of %3 cells, first %4. That could be a rating, or %5.")
                    .arg(someText(values), countText(count_), countText(tally.count), first_,
                         slip ? "a slip: it is far from the others" : "a code for \"not rated\""),
                answers);
}

void noteManyZeros(const ValueTally& tally, Planner& planner) {
    if (tally.range.low == 0 && tally.zeros * 3 > tally.count) {
        planner.note(QString("Kept 0 as a rating in %1 of %2 cells. In some files it means \"not rated\".")
                         .arg(countText(tally.zeros), countText(tally.count)),
                     {"missing", "0"}, "Treat 0 as missing");
    }
}

} // namespace lacuna
