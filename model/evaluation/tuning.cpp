#include "model/evaluation/tuning.h"

#include "model/methods/catalogue.h"
#include "model/settings/defaults.h"

#include <algorithm>

namespace lacuna {
namespace {

/// The method's rounds that have an effect, each with its values.
std::vector<TuningRound> roundsFor(const Settings& start, const Ratings& train) {
    std::vector<TuningRound> rounds = definitionOf(start.method).tuning;
    std::erase_if(rounds,
                  [&](const TuningRound& round) { return !applies(settingNamed(round.setting), start); });
    for (auto& [name, values] : rounds) {
        const Setting& setting = settingNamed(name);
        if (!values.isEmpty()) {
            continue;
        }
        if (setting.kind == Setting::Kind::Choice) {
            std::ranges::transform(setting.choices, std::back_inserter(values), &Choice::name);
            continue;
        }
        const double inForce = setting.get(withDefaults(start, train)).toDouble();
        for (const double factor : {0.25, 0.5, 0.7, 1.4, 2.0, 4.0}) {
            const double scaled = std::clamp(inForce * factor, setting.minimum, setting.maximum);
            values << QString::number(setting.kind == Setting::Kind::Whole ? std::round(scaled) : scaled, 'g',
                                      3);
        }
    }
    return rounds;
}

Candidate validated(const Splits& splits, Settings settings, int rowCount, const Progress& progress) {
    if (!settings.usesNeighbours()) {
        return {settings, evaluate(splits, settings, progress).score};
    }
    const std::vector<Score> scores = scoresByK(splits, settings, std::clamp(rowCount - 1, 1, 150), progress);
    const auto best = std::ranges::min_element(scores, {}, &Score::rmse);
    settings.k = int(best - scores.begin()) + 1;
    return {settings, *best};
}

} // namespace

std::vector<Candidate> tune(const Ratings& train, const Settings& start, const Progress& progress) {
    const Splits splits(train, quickPlan(train), progress);
    const std::vector<TuningRound> rounds = roundsFor(start, train);
    const int rowCount = train.along(start.axis()).activeUserCount();
    int trials = 1;
    for (const TuningRound& round : rounds) {
        trials += int(round.values.size());
    }
    int done = 0;
    std::vector<Candidate> tried{validated(splits, start, rowCount, progress.stage(done++, trials))};
    for (const TuningRound& round : rounds) {
        const Settings best = tried.front().settings;
        for (const QString& value : round.values) {
            const Settings next = changed(best, {{round.setting, value}});
            const Progress stage = progress.stage(done++, trials);
            const auto isNext = [&](Candidate candidate) {
                candidate.settings.k = next.k;
                return effective(candidate.settings) == effective(next);
            };
            if (std::ranges::none_of(tried, isNext)) {
                tried.push_back(validated(splits, next, rowCount, stage));
            }
        }
        std::ranges::stable_sort(tried, {},
                                 [](const Candidate& candidate) { return candidate.validation.rmse; });
    }
    return tried;
}

} // namespace lacuna
