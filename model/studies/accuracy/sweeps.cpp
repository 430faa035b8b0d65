#include "model/studies/accuracy/sweeps.h"

#include "model/core/text.h"
#include "model/evaluation/tuning.h"
#include "model/methods/catalogue.h"
#include "model/settings/setting.h"

namespace lacuna {

void sweepMissing(const Experiment& experiment, const Settings& settings,
                  const std::function<void(std::vector<MissingPoint>)>& publish, const Progress& progress) {
    constexpr std::array shares{0.0, 0.2, 0.4, 0.6, 0.7, 0.8, 0.9, 0.95};
    const Ratings train = experiment.splits().at(0, progress).train;
    const double known = double(train.size()) / train.activeUserCount() / train.activeItemCount();
    std::vector<MissingPoint> points;
    for (const double hidden : shares) {
        // With only a handful of ratings left, the score would be luck.
        if (hidden > 0 && (1 - hidden) * double(train.size()) < 6) {
            break;
        }
        const Progress stage = progress.stage(int(points.size()), int(shares.size()));
        points.push_back(
            {hidden, 1 - known * (1 - hidden), experiment.scoreKeeping(1 - hidden, settings, stage)});
        publish(points);
    }
}

void sweepRank(const Experiment& experiment, Settings settings,
               const std::function<void(std::vector<RankPoint>)>& publish, const Progress& progress) {
    const Ratings& ratings = experiment.ratings();
    std::vector ranks{1, 2, 3, 4, 6, 8, 12, 16, 24, 32};
    std::erase_if(ranks, [&](int rank) {
        return rank > std::max(1, std::min(ratings.activeUserCount(), ratings.activeItemCount()));
    });
    settings.method = Method::Factorisation;
    std::vector<RankPoint> points;
    for (const int rank : ranks) {
        settings.rank = rank;
        points.push_back(
            {rank,
             experiment.outcome(settings, progress.stage(int(points.size()), int(ranks.size()))).score});
        publish(points);
    }
}

Tuned tuneAndTest(const Experiment& experiment, const Settings& start, const Progress& progress) {
    Split split = experiment.splits().at(0, progress);
    // Leaving one out would judge the choice on a single rating.
    if (split.test.size() == 1 && experiment.protocol().testFile.isEmpty()) {
        split = Splits(experiment.ratings(), SplitPlan{.seed = experiment.protocol().seed}, progress)
                    .at(0, progress);
    }
    const std::vector<Candidate> candidates = tune(split.train, start, progress.part(0, 0.8));
    // Only this split's tested ratings took no part in the choice.
    const Splits unseen(split.train, Ratings(split.train.users(), split.train.items(), split.test));
    const Settings& best = candidates.front().settings;
    return {best, int(candidates.size()), evaluate(unseen, start, progress.part(0.8, 0.9)).score,
            evaluate(unseen, best, progress.part(0.9, 1)).score};
}

QString Tuned::advice(const Settings& start) const {
    QStringList changes;
    for (const Setting& setting : allSettings()) {
        const QString value = setting.get(settings);
        const auto choice = std::ranges::find(setting.choices, value, &Choice::name);
        if (value != setting.get(start)) {
            changes << setting.label + ": " + (choice == setting.choices.end() ? value : choice->label);
        }
    }
    const QString search = QString("Of %1 of “%2” tried inside the training ratings, ")
                               .arg(countText(tried, "setting"), labelOf(start.method));
    if (changes.isEmpty()) {
        return search + "yours did best.";
    }
    return search +
           QString("this did best. %1. On %2 that the search never saw, the error goes from %3 to %4.")
               .arg(changes.join("; "), countText(after.tested, "rating"), scoreText(before.rmse, 3),
                    scoreText(after.rmse, 3)) +
           (after.rmse < before.rmse ? "" : " That is no gain, so you may as well keep yours.");
}

} // namespace lacuna
