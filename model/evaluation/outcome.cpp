#include "model/evaluation/outcome.h"

#include "model/core/random.h"

#include <bit>
#include <map>

namespace lacuna {
namespace {

std::vector<ActivityBand> activityBands(std::span<const Guess> guesses) {
    // Bands double in width, unless nobody has many ratings.
    const bool few = std::ranges::all_of(guesses, [](const Guess& guess) { return guess.userRatings < 10; });
    std::map<int, std::vector<Guess>> bands;
    for (const Guess& guess : guesses) {
        bands[few ? guess.userRatings : int(std::bit_floor(unsigned(guess.userRatings)))].push_back(guess);
    }
    // The top band may be a single unusual user, so a thin one joins the band below.
    while (!few && bands.size() > 1 && bands.rbegin()->second.size() < guesses.size() / 20) {
        const auto top = bands.extract(bands.rbegin()->first);
        std::ranges::copy(top.mapped(), std::back_inserter(bands.rbegin()->second));
    }
    std::vector<ActivityBand> scored;
    scored.reserve(bands.size());
    for (const auto& [floor, members] : bands) {
        const auto [fewest, most] = std::ranges::minmax(members, {}, &Guess::userRatings);
        scored.push_back({fewest.userRatings, most.userRatings, scoreOf(members)});
    }
    return scored;
}

std::vector<std::pair<double, double>> calibrationOf(std::span<const Guess> guesses) {
    if (guesses.empty()) {
        return {};
    }
    struct Sums {
        double truth = 0;
        double prediction = 0;
        int count = 0;
    };
    const auto [low, high] =
        std::ranges::minmax(guesses, {}, [](const Guess& guess) { return guess.truth.value; });
    const double width = high.truth.value > low.truth.value ? (high.truth.value - low.truth.value) / 11 : 1;
    std::map<long, Sums> bands;
    for (const Guess& guess : guesses) {
        Sums& sums = bands[std::lround((guess.truth.value - low.truth.value) / width)];
        sums = {sums.truth + guess.truth.value, sums.prediction + guess.prediction.value, sums.count + 1};
    }
    std::vector<std::pair<double, double>> means;
    means.reserve(bands.size());
    for (const auto& [band, sums] : bands) {
        means.emplace_back(sums.truth / sums.count, sums.prediction / sums.count);
    }
    return means;
}

} // namespace

Outcome outcomeOf(Evaluation evaluation) {
    std::vector<Guess>& guesses = evaluation.guesses;
    Outcome outcome{evaluation.score, evaluation.seconds, evaluation.intervalCoverage, activityBands(guesses),
                    calibrationOf(guesses)};
    Random(1).shuffle(guesses);
    outcome.guesses.assign(guesses.begin(),
                           guesses.begin() + std::min<std::ptrdiff_t>(2000, std::ssize(guesses)));
    return outcome;
}

} // namespace lacuna
