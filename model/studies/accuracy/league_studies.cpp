#include "model/core/error.h"
#include "model/core/text.h"
#include "model/methods/catalogue.h"
#include "model/studies/accuracy/studies.h"

#include <cmath>

namespace lacuna {
namespace {

/// The settings in use, then every other entry: those with fewest settings first, as they are quickest.
std::vector<League::Row> entrantsBeside(const Settings& inUse) {
    std::vector<Settings> entries = leagueEntries();
    std::ranges::stable_partition(
        entries, [](const Settings& entry) { return definitionOf(entry.method).settings.isEmpty(); });
    std::vector<League::Row> rows{{.values = {{"name", QObject::tr("Yours: %1").arg(shortName(inUse))}},
                                   .settings = inUse,
                                   .inUse = true}};
    for (const Settings& entry : entries) {
        const QJsonObject named{
            {"name", shortName(entry) + (entry.centre == Centre::None ? "" : ", centred")}};
        if (effective(entry) == effective(inUse)) {
            rows[0].values = named;
        } else {
            rows.push_back({.values = named, .settings = entry});
        }
    }
    return rows;
}

/// Has `measure` add each entrant's row to `league`, and publishes the league after each, under `story`. An
/// entrant that fails is left out, and the story says why.
void runLeague(const StudyContext& context, const League& league,
               const std::function<void(League::Row, const Progress&)>& measure,
               const std::function<Story()>& story) {
    const std::vector<League::Row> entrants = entrantsBeside(context.settings);
    const QString split = context.split();
    QStringList failures;
    for (int place = 0; place < std::ssize(entrants); ++place) {

        try {
            measure(entrants[place], context.progress.stage(place, int(entrants.size())));
        } catch (const Error& error) {
            failures << QObject::tr("“%1” is left out. %2")
                            .arg(entrants[place].values["name"].toString(), error.message());
        }
        if (!league.rows.empty()) {
            const auto [headline, remarks] = story();
            context.publish({{headline, (split + remarks + ' ' + failures.join(' ')).simplified()}, league});
        }
    }
    if (league.rows.empty()) {
        throw DataError(failures.front());
    }
}

/// "“Baseline” leads", unless others show the same score.
QString leadersText(const League& league) {
    const QList<QStringList> texts = league.records().texts();
    const QStringList& first = texts[1];
    const auto level = std::ranges::count(texts, first[1], [](const QStringList& row) { return row[1]; });
    return level == 1
               ? QObject::tr("“%1” leads").arg(first[0])
               : QObject::tr("“%1” and %2 share the lead").arg(first[0], countText(level - 1, "other"));
}

/// Names the runner-up if its paired difference from the leader may be chance.
QString closeRivalsText(const StudyContext& context, const League& league) {
    if (league.rows.size() < 2) {
        return {};
    }
    const Outcome first = context.experiment.outcome(*league.rows[0].settings);
    const Outcome second = context.experiment.outcome(*league.rows[1].settings);
    // Each outcome keeps the same sample of guesses, which is enough to give the spread.
    const double share = double(first.guesses.size()) / double(first.score.tested);
    const PairedScore score{{first.score, second.score},
                            pairedScore(first.guesses, second.guesses).differenceError * std::sqrt(share)};
    return score.winner() ? QString()
                          : QObject::tr("Its lead over “%1” is too close to call.")
                                .arg(league.rows[1].values["name"].toString());
}

} // namespace

void studyMethods(const StudyContext& context) {
    League league{QObject::tr("Error on held-out ratings"),
                  QObject::tr("Lower is better. Whiskers are 95% intervals. Coverage is the share answered "
                              "without a fallback."),
                  {{"name", QObject::tr("Method")},
                   {"rmse", "RMSE", 4, Records::Format::Score},
                   {"mae", "MAE", 4, Records::Format::Score},
                   {"coverage", QObject::tr("Coverage"), 1, Records::Format::Percent},
                   {"seconds", QObject::tr("Time"), 0, Records::Format::Duration}}};
    QString remarks;
    const auto measure = [&](League::Row row, const Progress& progress) {
        const Outcome outcome = context.experiment.outcome(*row.settings, progress);
        const Score& score = outcome.score;
        row.values = withScore(row.values, score);
        row.values["seconds"] = outcome.seconds;
        row.merit = score.rmse;
        row.margin = standardErrorsFor95 * score.rmseError;
        if (row.inUse && score.tested < fewTested) {
            remarks += QObject::tr(" With only %1 to test, the order is largely chance.")
                           .arg(countText(score.tested, "rating"));
        }
        if (row.inUse && score.rmse > context.experiment.references(progress)[0].score.rmse) {
            remarks += QObject::tr(" “%1” does worse than always guessing the overall mean.")
                           .arg(shortName(*row.settings));
        }
        if (outcome.intervalCoverage) {
            remarks += QObject::tr(" The 90% predictive intervals of “%1” hold %2 of the tested ratings.")
                           .arg(row.values["name"].toString(), percentText(*outcome.intervalCoverage, 1));
        }
        league.rows.push_back(row);
        std::ranges::stable_sort(league.rows, {}, &League::Row::merit);
    };
    runLeague(context, league, measure, [&] {
        return Story{leadersText(league) +
                         QObject::tr(", with an error of %1").arg(scoreText(league.rows.front().merit, 3)),
                     closeRivalsText(context, league) + remarks};
    });
}

void studyLists(const StudyContext& context) {
    League league{
        QObject::tr("Each user's top %1").arg(context.listLength),
        QObject::tr("Higher is better. Lists are drawn from every item that the user has not rated."),
        {{"name", QObject::tr("Method")},
         {"ndcg", "nDCG", 4},
         {"precision", QObject::tr("Precision"), 4},
         {"recall", QObject::tr("Recall"), 4}}};
    ListScore latest;
    const auto add = [&](League::Row row, ListOrder order, const Progress& progress) {
        latest =
            context.experiment.lists(order, row.settings.value_or(Settings()), context.listLength, progress);
        row.values = withScore(row.values, latest);
        row.merit = latest.ndcg;
        league.rows.push_back(row);
        std::ranges::stable_sort(league.rows, std::greater(), &League::Row::merit);
    };
    add({.values = {{"name", QObject::tr("Most popular")}}}, ListOrder::Popularity,
        context.progress.silent());
    const auto measure = [&](const League::Row& row, const Progress& progress) {
        add(row, ListOrder::Prediction, progress);
    };
    runLeague(context, league, measure, [&] {
        const QString liked = shortText(latest.relevantFrom);
        if (latest.users == 0) {
            throw DataError(
                QObject::tr("No held-out rating is %1 or more, so a list has nothing to find. Hold "
                            "out more ratings.")
                    .arg(liked));
        }
        Story story{leadersText(league) + QObject::tr(" at picking a top %1").arg(context.listLength),
                    QObject::tr("A hit is an item whose held-out rating is %1 or more. Means over %2.")
                        .arg(liked, countText(latest.users, "list"))};
        if (const int items = context.experiment.ratings().itemCount(); items <= context.listLength) {
            story.detail += QObject::tr(" With only %1, every list holds them all, so only nDCG can differ.")
                                .arg(countText(items, "item"));
        }
        return story;
    });
}

} // namespace lacuna
