#include "model/working/explanation.h"

#include "model/core/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lacuna {
namespace {

constexpr int mostTermsInFull = 10;

Formula abridgedBy(std::span<const double> importance, std::span<const double> values,
                   const std::function<Formula(int)>& term, const QString& noun) {
    constexpr int keptOfMany = 3;
    std::vector<int> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rest = values.size() <= mostTermsInFull ? order.end() : order.begin() + keptOfMany;
    std::ranges::partial_sort(order, rest, {},
                              [&](int index) { return std::pair(-std::abs(importance[index]), index); });
    std::sort(order.begin(), rest);

    std::vector<Formula> kept;
    std::transform(order.begin(), rest, std::back_inserter(kept), term);
    if (rest != order.end()) {
        const double remainder = std::accumulate(
            rest, order.end(), 0.0, [&](double total, int index) { return total + values[index]; });
        kept.push_back(math::number(remainder, countText(order.end() - rest, "more " + noun)));
    }
    return math::sum(std::move(kept));
}

} // namespace

double Precision::carried(double value) const {
    return roundAsItGoes ? roundHalfUp(value, decimals) : value;
}

double Step::work(Formula name, Formula working, Precision precision) {
    const double value = precision.carried(evaluate(working));
    lines.emplace_back(Equation{std::move(name), std::move(working), value});
    return value;
}

Formula abridgedSum(std::vector<Formula> terms, const QString& noun) {
    std::vector<double> values(terms.size());
    std::ranges::transform(terms, values.begin(), [](const Formula& term) { return evaluate(term); });
    return abridgedSum(values, [&](int index) { return std::move(terms[index]); }, noun);
}

Formula abridgedSum(std::span<const double> values, const std::function<Formula(int)>& term,
                    const QString& noun) {
    return abridgedBy(values, values, term, noun);
}

Formula weightedMeanFormula(const std::vector<Formula>& values, std::span<const double> weights,
                            const QString& noun) {
    using namespace math;
    const auto weight = [&](int index) { return number(weights[index]); };
    const auto term = [&](int index) {
        return weights.empty() ? values[index] : product({weight(index), values[index]});
    };
    std::vector<double> terms(values.size());
    for (int index = 0; index < std::ssize(terms); ++index) {
        terms[index] = evaluate(term(index));
    }
    if (weights.empty()) {
        return fraction(abridgedBy(std::vector<double>(terms.size()), terms, term, noun),
                        number(double(terms.size())));
    }
    std::vector<double> sizes(weights.size());
    std::ranges::transform(weights, sizes.begin(), [](double value) { return std::abs(value); });
    return fraction(abridgedBy(sizes, terms, term, noun),
                    abridgedSum(sizes, [&](int index) { return number(sizes[index]); }, noun));
}

Formula meanFormula(std::span<const double> ratings) {
    const Formula total =
        ratings.size() <= mostTermsInFull
            ? abridgedSum(
                  ratings, [&](int index) { return math::number(ratings[index]); }, "rating")
            : math::number(std::accumulate(ratings.begin(), ratings.end(), 0.0), "their total");
    return math::fraction(total, math::number(double(ratings.size())));
}

} // namespace lacuna
