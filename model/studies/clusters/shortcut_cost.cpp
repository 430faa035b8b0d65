#include "model/studies/clusters/shortcut_cost.h"

#include "model/core/text.h"
#include "model/evaluation/experiment.h"

#include <QElapsedTimer>

#include <algorithm>

namespace lacuna {
namespace {

template <typename Work>
double secondsTakenBy(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e9;
}

QString twoFigureText(double value) {
    return value < 10 ? shortText(value, value < 1 ? 2 : 1)
                      : countText(std::llround(QString::number(value, 'g', 2).toDouble()));
}

double medianTime(std::vector<double> times) {
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, middle);
    return *middle;
}

MethodCost costOfMethod(const Splits& splits, const Settings& settings, std::vector<Guess>& guesses,
                        const Progress& progress) {
    constexpr std::size_t mostQueries = 15;
    MethodCost cost;
    std::vector<double> fits;
    std::vector<double> queries;
    const auto fitAndTime = [&](int /*index*/, const Split& split, const Progress& stage) {
        std::shared_ptr<const Predictor> predictor;
        fits.push_back(secondsTakenBy([&] { predictor = fit(split.train, settings, stage); }));
        cost.settings = predictor->settings();
        for (std::size_t at = 0; at < split.test.size(); at += split.test.size() / mostQueries + 1) {
            const Cell cell = split.test[at].cell();
            queries.push_back(secondsTakenBy([&] { predictor->predict({&cell, 1}, stage.silent()); }));
        }
        return predictor;
    };
    guesses = evaluate(splits, fitAndTime, progress).guesses;
    cost.score = scoreOf(guesses);
    cost.offlineSeconds = medianTime(std::move(fits));
    cost.querySeconds = medianTime(std::move(queries));
    return cost;
}

} // namespace

ShortcutCost shortcutCost(const Experiment& experiment, const Settings& settings, const Progress& progress) {
    const Splits& splits = experiment.splits();
    ShortcutCost cost{.test = experiment.sentence(), .references = experiment.references(progress)};
    Settings compared = settings;
    compared.method = Method::Clusters;
    compared.similarity = measureInForce(compared);
    Both<std::vector<Guess>> guesses;
    cost.clusters = costOfMethod(splits, compared, guesses[0], progress.stage(0, 2));
    compared.method = Method::UserBased;
    cost.neighbours = costOfMethod(splits, compared, guesses[1], progress.stage(1, 2));
    cost.errors = pairedScore(guesses[0], guesses[1]);
    return cost;
}

QString queryTimeText(double seconds) {
    return seconds < 1e-3 ? twoFigureText(seconds * 1e6) + " µs"
           : seconds < 1  ? twoFigureText(seconds * 1e3) + " ms"
                          : twoFigureText(seconds) + " s";
}

QString ShortcutCost::verdict() const {
    const double speed = neighbours.querySeconds / std::max(clusters.querySeconds, 1e-9);
    const double gap =
        scoreText(clusters.score.rmse).toDouble() - scoreText(neighbours.score.rmse).toDouble();
    return QString("Clusters answer %1,\nand their RMSE is %2.")
        .arg(speed >= 1.1 ? twoFigureText(speed) + " times as fast" : QString("no faster"),
             !errors.winner() || gap == 0 ? QString("too close to call")
                                          : shortText(std::abs(gap), 12) + (gap > 0 ? " higher" : " lower"));
}

} // namespace lacuna
