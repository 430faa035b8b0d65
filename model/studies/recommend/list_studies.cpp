#include "model/studies/recommend/list_studies.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/methods/rankers.h"

namespace lacuna {
namespace {

/// Those on show, then the rest, with no list twice. A good predictor is among them, to show that that is not
/// enough.
std::vector<ListSettings> listEntrants(const StudyContext& context) {
    const Ratings& ratings = context.experiment.ratings();
    std::vector<ListSettings> all = context.lists;
    for (int entry = 0; entry < std::ssize(listChoices()); ++entry) {
        all.push_back(settingsOf(ListEntry(entry), context.settings));
    }
    all.push_back({RankerKind::Prediction, {.method = Method::Factorisation}});
    std::vector<ListSettings> entrants;
    for (const ListSettings& list : all) {
        const auto isSame = [&](const ListSettings& other) {
            return effective(other, ratings) == effective(list, ratings);
        };
        if ((!ratings.holdsInteractions() || list.ranker != RankerKind::Prediction) &&
            std::ranges::none_of(entrants, isSame)) {
            entrants.push_back(list);
        }
    }
    return entrants;
}

/// On a class-sized table, our pick goes by the name of the predictions that it is.
QString entrantName(const StudyContext& context, const ListSettings& list) {
    const Ratings& ratings = context.experiment.ratings();
    const ListSettings inForce = effective(list, ratings);
    bool usual = inForce.ranker == RankerKind::Prediction;
    for (int entry = 0; entry < std::ssize(listChoices()); ++entry) {
        usual = usual || effective(settingsOf(ListEntry(entry), context.settings), ratings) == inForce;
    }
    return (usual ? "" : "Yours: ") + shortName(inForce);
}

ListScore scoreOf(const StudyContext& context, const ListSettings& list, const Progress& progress) {
    ListScore score = context.experiment.lists(list, context.listLength, progress);
    if (score.users() == 0) {
        throw DataError(
            QString("No held-out rating is %1 or more, so a list has nothing to find. Hold out more ratings.")
                .arg(shortText(score.relevantFrom)));
    }
    return score;
}

QString hitsText(const StudyContext& context, const ListScore& score) {
    const Ratings& ratings = context.experiment.ratings();
    QString text = ratings.holdsInteractions()
                       ? "A hit is any held-out item. That rewards what people go on to choose"
                       : QString("A hit is an item whose held-out rating is %1 or more. That rewards what "
                                 "people go on to rate")
                             .arg(shortText(score.relevantFrom));
    text += QString(", which is not the same as what they would like best. Means over %1.")
                .arg(countText(score.users(), "list"));
    if (ratings.itemCount() <= context.listLength) {
        text += QString(" With only %1, every list holds them all, so only nDCG can differ.")
                    .arg(countText(ratings.itemCount(), "item"));
    }
    return text;
}

Panel popularityPanel(const Ratings& ratings) {
    const std::vector<int> order = byPopularity(ratings);
    const std::span head = std::span(order).first((order.size() + 9) / 10);
    double inHead = 0;
    std::ranges::for_each(head, [&](int item) { inHead += ratings.ofItem(item).count; });
    Series counts;
    for (std::size_t place = 0; place < order.size(); place += 1 + std::min(place / 16, order.size() / 200)) {
        counts.points.emplace_back(double(place + 1), ratings.ofItem(order[place]).count);
    }
    Chart chart{{"Items, most popular first", ChartAxis::Format::Whole},
                {"Users who have it", ChartAxis::Format::Whole, Scale{0, 1}},
                {counts}};
    chart.tooltip = [ratings, order, counts](ChartPoint point) {
        const int item = order[int(counts.points[point.index].x()) - 1];
        return ratings.items().label(item) + ": " + countText(ratings.ofItem(item).count, "user");
    };
    return {"The long tail",
            QString("The most popular %1 %2 of the table's entries.")
                .arg(countText(std::ssize(head), "item") + (head.size() == 1 ? " has" : " have"),
                     percentText(inHead / double(ratings.size()))),
            chart};
}

/// The first n at which the share reaches a half.
QString halfWithinText(const std::vector<QPointF>& concentration) {
    return countText(qint64(std::ranges::lower_bound(concentration, 0.5, {}, &QPointF::y)->x()));
}

} // namespace

void studyLists(const StudyContext& context) {
    using enum Records::Format;
    League league{QString("Each user's top %1").arg(context.listLength),
                  "± is the 95% interval. Coverage is the share of the items that get listed. "
                  "Popularity is the share of the users who have a listed item.",
                  {{"name", "List"},
                   {"ndcg", "nDCG", 3, Interval},
                   {"precision", "Precision", 3, Interval},
                   {"recall", "Recall", 3, Interval},
                   {"hit_rate", "Hit rate", 3, Interval},
                   {"coverage", "Coverage", 1, Percent},
                   {"popularity", "Popularity", 1, Percent}}};
    const std::vector<ListSettings> lists = listEntrants(context);
    std::vector<League::Row> entrants;
    entrants.reserve(lists.size());
    for (const ListSettings& list : lists) {
        entrants.push_back({.values = {{"name", entrantName(context, list)}},
                            .inUse = std::ranges::count(context.lists, list) > 0});
    }
    std::vector<ListScore> scores;
    // With nothing to find, every entrant would fail alike.
    const QString hits =
        hitsText(context, scoreOf(context, {RankerKind::Popular}, context.progress.silent()));
    const auto measure = [&](int place, const Progress& progress) {
        const ListScore score = scoreOf(context, lists[place], progress);
        // Our pick may be one of the other entrants, and is then no rival to it.
        constexpr int fewestToTell = 30;
        const auto pick = std::ranges::find(league.rows, QJsonValue(shortName(ListSettings())),
                                            [](const League::Row& row) { return row.values["name"]; });
        if (pick != league.rows.end() && pick->merit == score.ndcg.mean() && score.users() >= fewestToTell) {
            pick->values["name"] = QString("%1 (%2)").arg(shortName(ListSettings()), shortName(lists[place]));
            return;
        }
        scores.push_back(score);
        League::Row& row = league.rows.emplace_back(entrants[place]);
        row.values = withScore(row.values, score);
        row.merit = score.ndcg.mean();
        row.margin = standardErrorsFor95 * score.ndcg.standardError();
        std::ranges::stable_sort(league.rows, std::greater(), &League::Row::merit);
    };
    runLeague(context, league, entrants, measure, [&] {
        std::ranges::stable_sort(scores, std::greater(),
                                 [](const ListScore& score) { return score.ndcg.mean(); });
        const bool close = scores.size() > 1 && !clearlyBeats(scores[0], scores[1]);
        return Story{leadersText(league) + QString(" at picking a top %1").arg(context.listLength),
                     (close ? closeCallText(league) + ' ' : QString()) + hits};
    });
}

void studyLongTail(const StudyContext& context) {
    const Panel tail = popularityPanel(context.experiment.ratings());
    Panel reach{"Where the lists go",
                "A curve that rises early keeps to the most popular items.",
                {{"The most popular items", ChartAxis::Format::Logarithmic},
                 {"Share of the entries among them", ChartAxis::Format::Percent, Scale{0, 1}}}};
    Story story;
    for (int place = 0; place < std::ssize(context.lists); ++place) {
        const ListScore score =
            scoreOf(context, context.lists[place], context.progress.stage(place, int(context.lists.size())));
        const QString name = definitionOf(context.lists[place].ranker).choice.label;
        if (place == 0) {
            reach.chart.series.push_back({.name = "Held-out likes",
                                          .colour = ColourRole::Muted,
                                          .points = score.concentrationOfRelevant,
                                          .dashed = true});
            story = {
                QString("Half of the entries in “%1” come from about the %2 most popular of %3")
                    .arg(name, halfWithinText(score.concentration),
                         countText(qint64(score.concentration.back().x()), "item")),
                context.split() +
                    QString(
                        "It takes about %1 items to cover half of what people went on to like. A list that "
                        "leans further on the popular ones than its users do has popularity bias.")
                        .arg(halfWithinText(score.concentrationOfRelevant))};
        }
        reach.chart.series.push_back({.name = context.lists[place].ranker == RankerKind::Neighbours
                                                  ? shortName(context.lists[place])
                                                  : name,
                                      .colour = groupColour(place),
                                      .points = score.concentration,
                                      .shape = Series::Shape(place)});
        context.publish({story, {}, {tail, reach}});
    }
}

} // namespace lacuna
