#include "model/core/text.h"
#include "model/predictors/clusters/cluster_predictor.h"
#include "model/teaching/exercises/common_parts.h"
#include "model/teaching/exercises/drafts.h"
#include "model/teaching/exercises/earlier_answers.h"
#include "model/teaching/exercises/hand_tables.h"
#include "model/teaching/exercises/marking.h"

#include <algorithm>
#include <utility>

namespace lacuna {
namespace {

constexpr int exerciseClusters = 2;

/// Clusters that k-means would settle on, of all but one user, whose own cluster would give the answer away.
/// Every choice is clear by a margin, so no last digit can change them.
std::optional<Membership> settledWithout(const Ratings& table, int outsider, Measure measure,
                                         Random& random) {
    Membership members(table.userCount());
    std::ranges::generate(members, [&] { return random.below(exerciseClusters); });
    members[outsider] = -1;
    for (int round = 0; round < 4 && std::ranges::count(members, 0) > 0 && std::ranges::count(members, 1) > 0;
         ++round) {
        const Centres centres(table, members, exerciseClusters);
        Membership moved = members;
        for (int user = 0; user < table.userCount(); ++user) {
            const std::vector<double> distances = centres.distances(user, measure);
            if (!tellApart(distances[0], distances[1])) {
                return std::nullopt;
            }
            moved[user] = user == outsider ? -1 : distances[1] < distances[0] ? 1 : 0;
        }
        if (moved == std::exchange(members, moved)) {
            return members;
        }
    }
    return std::nullopt;
}

ClusterPredictor predictorOfQuestion(const Question& question) {
    const ClusterRound settled{.members = {question.clusters.begin(), question.clusters.end()}};
    return {
        question.table, question.settings, {.count = exerciseClusters, .rounds = {settled}, .settled = true}};
}

Calculation centreCalculation(const Question& question, const Centres& centres, int cluster) {
    using namespace math;
    const int item = question.cell->item;
    std::vector<Formula> ratings;
    for (const int user : question.table.ofItem(item).columns()) {
        if (question.clusters[user] == cluster) {
            ratings.push_back(number(*question.table.at({user, item})));
        }
    }
    const Formula total = sum(std::move(ratings));
    Calculation calculation{{symbol("centre", QString::number(cluster + 1)),
                             fraction(total, number(centres.raters(cluster, item))),
                             centres.value(cluster, item)}};
    if (centres.raters(cluster, item) < centres.memberCount(cluster)) {
        calculation.wrongAnswers.push_back(
            {Slip::NonRaterCounted, fraction(total, number(centres.memberCount(cluster)))});
    }
    return calculation;
}

std::vector<Line> clusterStatement(const Question& question, const Centres& centres) {
    const Ratings& table = question.table;
    const Listing ratings = ratingsListing(table, question.cell);
    Listing centreRows{ratings.headings};
    QStringList sentences;
    for (int cluster = 0; cluster < exerciseClusters; ++cluster) {
        QStringList names;
        for (int user = 0; user < table.userCount(); ++user) {
            if (question.clusters[user] == cluster) {
                names << table.users().label(user);
            }
        }
        sentences << QString("%1 is %2.").arg(clusterName(cluster), listText(names));
        auto& row = centreRows.rows.emplace_back(1, Listing::Entry{QString("Centre %1").arg(cluster + 1)});
        for (int item = 0; item < table.itemCount(); ++item) {
            row.push_back(item == question.cell->item
                              ? Listing::Entry{QString("?"), Listing::Emphasis::Strong}
                              : Listing::Entry{centres.value(cluster, item)});
        }
    }
    const QString& user = table.users().label(question.cell->user);
    return {
        Paragraph{QString("Predict %1's rating of %2 from the nearest cluster centre.")
                      .arg(user, table.items().label(question.cell->item))},
        ratings,
        Paragraph{QString("The others were clustered before %1 arrived. %2 A centre holds the mean of its "
                          "members' ratings of each item.")
                      .arg(user, sentences.join(' '))},
        centreRows, Paragraph{conventionText(question.settings.similarity, Axis::Users)}};
}

} // namespace

std::optional<Draft> draftCluster(const DraftSource& source, Measure measure) {
    using namespace math;
    const Ratings& table = source.table;
    const std::optional<Cell> gap = source.randomGap();
    const std::optional<Membership> members =
        gap ? settledWithout(table, gap->user, measure, source.random) : std::nullopt;
    if (!members ||
        (source.fresh && std::min(std::ranges::count(*members, 0), std::ranges::count(*members, 1)) < 2)) {
        return std::nullopt;
    }
    Question question{
        .topic = Topic::Cluster,
        .table = table,
        .settings = {.method = Method::Clusters, .similarity = measure, .clusters = exerciseClusters},
        .cell = gap,
        .clusters = {members->begin(), members->end()}};
    const ClusterPredictor predictor = predictorOfQuestion(question);
    const Centres& centres = predictor.centres();
    const std::vector<double> distances = centres.distances(gap->user, measure);
    if (centres.raters(0, gap->item) == 0 || centres.raters(1, gap->item) == 0 || !source.allows(distances)) {
        return std::nullopt;
    }
    for (int cluster = 0; cluster < exerciseClusters; ++cluster) {
        question.parts.push_back({QString("What is centre %1's value for %2?")
                                      .arg(QString::number(cluster + 1), table.items().label(gap->item)),
                                  centreCalculation(question, centres, cluster)});
    }

    for (int cluster = 0; cluster < exerciseClusters; ++cluster) {
        ComparedRow centre{.name = QString("centre %1").arg(cluster + 1),
                           .asked = {{gap->item, tagOfPart(cluster)}}};
        for (int item = 0; item < table.itemCount(); ++item) {
            centre.values.emplace_back(centres.value(cluster, item));
            if (!source.allows({&*centre.values.back(), 1})) {
                return std::nullopt;
            }
        }
        question.parts.push_back({QString("What is the distance D between %1 and %2?")
                                      .arg(table.users().label(gap->user), centre.name),
                                  distanceCalculation(table, comparedRow(table, gap->user), centre, measure,
                                                      distances[cluster], gap->item)});
    }
    const double value = predictor.predict(*gap).value;
    const int farther = 1 - centres.nearest(gap->user, measure);
    question.parts.push_back(
        {"What is the prediction?",
         Calculation{
             {symbol("prediction"),
              earlierOfNearer({1 - farther, 3 - farther}, {farther, 2 + farther}, value), value},
             {{Slip::FarthestTaken, earlier(tagOfPart(farther), centres.value(farther, gap->item))}}}});
    question.statement = clusterStatement(question, centres);
    return Draft{std::move(question),
                 [](const Question& asked) { return predictorOfQuestion(asked).explain(*asked.cell); }};
}

} // namespace lacuna
