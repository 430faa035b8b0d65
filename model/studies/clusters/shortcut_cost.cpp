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

MethodCost costOfMethod(const Splits& splits, const Settings& settings, const Progress& progress) {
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
    cost.score = evaluate(splits, fitAndTime, progress).score;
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
    cost.clusters = costOfMethod(splits, compared, progress.stage(0, 2));
    compared.method = Method::UserBased;
    cost.neighbours = costOfMethod(splits, compared, progress.stage(1, 2));
    return cost;
}

QString queryTimeText(double seconds) {
    return seconds < 1e-3 ? twoFigureText(seconds * 1e6) + " µs"
           : seconds < 1  ? twoFigureText(seconds * 1e3) + " ms"
                          : twoFigureText(seconds) + " s";
}

QString ShortcutCost::verdict() const {
    const double speed = neighbours.querySeconds / std::max(clusters.querySeconds, 1e-9);
    const double gap = roundHalfUp(clusters.score.rmse, 3) - roundHalfUp(neighbours.score.rmse, 3);
    return QString("Clusters answer %1,\nand their RMSE is %2.")
        .arg(speed >= 1.1 ? twoFigureText(speed) + " times as fast" : QString("no faster"),
             gap == 0 ? QString("the same") : fixedText(std::abs(gap), 3) + (gap > 0 ? " higher" : " lower"));
}

} // namespace lacuna
