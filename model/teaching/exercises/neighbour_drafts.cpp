#include "model/core/text.h"
#include "model/predictors/predictor.h"
#include "model/similarity/measure_rules.h"
#include "model/similarity/pair_working.h"
#include "model/teaching/exercises/answer_key.h"
#include "model/teaching/exercises/common_parts.h"
#include "model/teaching/exercises/drafts.h"
#include "model/teaching/exercises/earlier_answers.h"
#include "model/teaching/exercises/hand_tables.h"

#include <algorithm>
#include <array>

namespace lacuna {
namespace {

Rule similarityRuleOfQuestion() {
    return {math::symbol("similarity"), similarityFormula(FromDistance::Root, math::symbol("D"))};
}

/// The first k of the ranked, as places among the others in the table's order.
std::vector<int> placesOfFirst(const std::vector<RankedComparison>& ranked, int k, int own) {
    std::vector<int> places;
    for (const RankedComparison& other : std::span(ranked).first(k)) {
        places.push_back(other.index - (other.index > own ? 1 : 0));
    }
    std::ranges::sort(places);
    return places;
}

/// The rows of the oriented table, as seen from one of its missing cells.
struct NeighbourChoice {
    const Ratings& rows;
    Cell cell;
    int k = 0;
    std::vector<RankedComparison> everyone;
    std::vector<RankedComparison> raters;

    std::optional<double> ratingOf(int row) const { return rows.at({row, cell.item}); }

    /// There is a choice to make, and rounding cannot sway it.
    bool clearCut() const {
        return std::ssize(raters) > k &&
               std::ranges::all_of(everyone, [](const auto& other) { return other.comparison.defined(); }) &&
               tellApart(raters[k - 1].comparison.distance, raters[k].comparison.distance);
    }

    QString passedOver(Axis between) const {
        QStringList nearer;
        for (const auto& [row, comparison] : everyone) {
            if (!ratingOf(row) && comparison.distance < raters[k - 1].comparison.distance) {
                nearer << rows.users().label(row);
            }
        }
        return nearer.isEmpty() ? QString()
                                : QString("Passed over, with no rating %1 %2: %3.")
                                      .arg(between == Axis::Users ? "of" : "from",
                                           rows.items().label(cell.item), listText(nearer));
    }

    Selection selection(Axis between) const {
        Selection selection{.right = placesOfFirst(raters, k, cell.user),
                            .farthest = placesOfFirst({raters.rbegin(), raters.rend()}, k, cell.user),
                            .passedOver = passedOver(between)};
        for (int row = 0; row < rows.userCount(); ++row) {
            if (row != cell.user) {
                selection.ratings.push_back(ratingOf(row));
                selection.names << rows.users().label(row);
            }
        }
        return selection;
    }

    /// Whether forgetting to pass over the non-raters changes the neighbours, beyond doubt.
    bool nonRaterIntrudes() const {
        return std::ranges::any_of(std::span(everyone).first(k), [&](const RankedComparison& other) {
            return !ratingOf(other.index) &&
                   tellApart(other.comparison.distance, raters[k - 1].comparison.distance);
        });
    }

    bool weightsMatter() const {
        double weighted = 0;
        double weights = 0;
        double plain = 0;
        for (const auto& [row, comparison] : std::span(raters).first(k)) {
            weighted += comparison.similarity * *ratingOf(row);
            weights += comparison.similarity;
            plain += *ratingOf(row);
        }
        return tellApart(weighted / weights, plain / k);
    }

    /// A non-rater counts as 0, or as their mean.
    Formula weightedAverage(const std::vector<RankedComparison>& ranked, bool meanForGap = false) const {
        using namespace math;
        std::vector<Formula> products;
        std::vector<Formula> weights;
        for (const auto& [row, comparison] : std::span(ranked).first(k)) {
            weights.push_back(number(comparison.similarity));
            products.push_back(product(
                {weights.back(), number(ratingOf(row).value_or(meanForGap ? rows.ofUser(row).mean : 0))}));
        }
        return fraction(sum(std::move(products)), sum(std::move(weights)));
    }

    Calculation prediction(double value) const {
        using namespace math;
        // A part for each distance, and one for the choice, come before those for the similarities.
        std::vector<Formula> weights;
        std::vector<Formula> ratings;
        std::vector<Formula> products;
        for (int rank = 0; rank < k; ++rank) {
            weights.push_back(
                earlier(tagOfPart(everyone.size() + 1 + rank), raters[rank].comparison.similarity));
            ratings.push_back(earlier(tagOfRating(rank), *ratingOf(raters[rank].index)));
            products.push_back(product({weights.back(), ratings.back()}));
        }
        const Formula average = fraction(sum(std::move(products)), sum(std::move(weights)));
        Calculation calculation{{symbol("prediction"), average, value},
                                {{Slip::WeightsNotNormalised, average.parts[0]},
                                 {Slip::WeightsNotNormalised, fraction(average.parts[0], number(k))},
                                 {Slip::WeightsLeftOut, fraction(sum(std::move(ratings)), number(k))}}};
        if (nonRaterIntrudes()) {
            calculation.wrongAnswers.push_back({Slip::NonRaterCounted, weightedAverage(everyone)});
            calculation.wrongAnswers.push_back({Slip::NonRaterCounted, weightedAverage(everyone, true)});
        }
        return calculation;
    }
};

std::vector<Line> neighbourStatement(const Question& question) {
    const QString& user = question.table.users().label(question.cell->user);
    const QString& item = question.table.items().label(question.cell->item);
    const int k = *question.settings.k;
    const QString plural = k == 1 ? "" : "s";
    const QString task =
        question.topic == Topic::Neighbours
            ? QString("Find the k = %1 neighbour%2 that user-based filtering would use to predict %3's "
                      "rating of %4.")
                  .arg(QString::number(k), plural, user, item)
            : QString("Predict %1's rating of %2 from the k = %3 most similar %4, weighted by similarity.")
                  .arg(user, item, QString::number(k), nounFor(question.settings.axis()) + plural);
    std::vector<Line> lines{
        Paragraph{task}, ratingsListing(question.table, question.cell),
        Paragraph{conventionText(question.settings.similarity, question.settings.axis())}};
    if (question.topic != Topic::Neighbours) {
        lines.emplace_back(similarityRuleOfQuestion());
    }
    return lines;
}

Explanation solveDistance(const Question& question) {
    Explanation solution = explainPair(Similarities(question.table, Axis::Users, question.settings),
                                       question.compared[0], question.compared[1]);
    const Equation& asked = std::get<Calculation>(question.parts.back().task).answer;
    if (asked.name.text == "D") {
        // The similarity was not asked for.
        for (Step& step : solution.steps) {
            std::erase_if(step.lines, [](const Line& line) {
                const auto* equation = std::get_if<Equation>(&line);
                const auto* rule = std::get_if<Rule>(&line);
                return (equation && equation->name.text == "sim") || (rule && rule->name.text == "sim");
            });
        }
        solution.result = asked.value;
    }
    return solution;
}

} // namespace

Explanation solveNeighbours(const Question& question) {
    Explanation solution = fit(question.table, question.settings)->explain(*question.cell);
    if (question.topic == Topic::Neighbours) {
        // The last step averages their ratings, which was not asked for.
        solution.steps.pop_back();
    }
    return solution;
}

std::optional<Draft> draftDistance(const DraftSource& source, Measure measure) {
    using namespace math;
    const Ratings& table = source.table;
    const std::vector<int> pair = sampleBelow(table.userCount(), 2, source.random);
    if (pair.size() < 2) {
        return std::nullopt;
    }
    Question question{measure == Measure::Method1 ? Topic::Method1 : Topic::Method2,
                      table,
                      {.similarity = measure},
                      {},
                      pair};
    const Comparison comparison =
        Similarities(table, Axis::Users, question.settings).compare(pair[0], pair[1]);
    if (comparison.overlap < 2 || comparison.overlap == table.itemCount() ||
        !source.allows(std::array{comparison.distance})) {
        return std::nullopt;
    }
    ComparedRow a = comparedRow(table, pair[0]);
    ComparedRow b = comparedRow(table, pair[1]);
    question.statement = {Paragraph{QString("How far apart are %1 and %2%3?")
                                        .arg(a.name, b.name, source.stopsAtD ? "" : ", and how similar")},
                          ratingsListing(table), Paragraph{conventionText(measure, Axis::Users)}};
    if (measure == Measure::Method1) {
        for (const int user : pair) {
            if (table.ofUser(user).count < table.itemCount()) {
                (user == pair[0] ? a : b).mean =
                    earlier(tagOfPart(question.parts.size()), table.ofUser(user).mean);
                question.parts.push_back(
                    {QString("What value fills a gap in %1's row?").arg(table.users().label(user)),
                     meanCalculation(table, user)});
            }
        }
    } else {
        question.parts = {
            {"How many items did both rate?",
             Calculation{{symbol("c"), number(comparison.overlap), double(comparison.overlap)}}},
            {"What is the sum of squared differences over those items?", sharedSquaresCalculation(a, b)}};
    }
    Calculation distance = distanceCalculation(table, a, b, measure, comparison.distance);
    if (measure == Measure::Method2) {
        distance.answer.working =
            product({fraction(number(table.itemCount()), earlier(tagOfPart(0), comparison.overlap)),
                     earlier(tagOfPart(1), evaluate(sharedSquares(a, b)))});
    }
    const Formula found = earlier(tagOfPart(question.parts.size()), comparison.distance);
    question.parts.push_back({"What is the distance D?", distance});
    if (!source.stopsAtD) {
        question.statement.emplace_back(similarityRuleOfQuestion());
        question.parts.push_back(
            {"What is the similarity?", similarityCalculation(a.name, b.name, found, comparison.similarity)});
    }
    return Draft{std::move(question), solveDistance};
}

std::optional<Draft> draftNeighbours(const DraftSource& source, Topic topic, Measure measure) {
    const Ratings& table = source.table;
    const bool items = topic == Topic::ItemBased;
    Settings settings{items ? Method::ItemBased : Method::UserBased, measure};
    const Ratings rows = table.along(settings.axis());
    const int k = rows.userCount() > 6 ? 3 : rows.userCount() > 3 ? 2 : 1;
    settings.k = k;
    const std::optional<Cell> gap = DraftSource{rows, source.random}.randomGap();
    const int raters = gap ? rows.ofItem(gap->item).count : 0;
    if (raters <= k || (source.fresh && raters + 1 == rows.userCount())) {
        return std::nullopt;
    }
    const Similarities similarities(table, settings.axis(), settings);
    NeighbourChoice around{rows, *gap, k, similarities.ranked(gap->user)};
    std::ranges::copy_if(
        around.everyone, std::back_inserter(around.raters),
        [&](const RankedComparison& other) { return around.ratingOf(other.index).has_value(); });
    std::vector<double> distances;
    std::ranges::transform(around.everyone, std::back_inserter(distances),
                           [](const RankedComparison& other) { return other.comparison.distance; });
    if (!around.clearCut() || !source.allows(distances) || (source.fresh && !around.nonRaterIntrudes()) ||
        (source.fresh && topic != Topic::Neighbours && !around.weightsMatter())) {
        return std::nullopt;
    }

    Question question{topic, table, settings, items ? gap->transposed() : *gap};
    const QString& own = rows.users().label(gap->user);
    for (int row = 0; row < rows.userCount(); ++row) {
        if (row != gap->user) {
            const QString& other = rows.users().label(row);
            question.parts.push_back(
                {QString("What is the distance D between %1 and %2?").arg(own, other),
                 distanceCalculation(rows, comparedRow(rows, gap->user), comparedRow(rows, row), measure,
                                     similarities.compare(gap->user, row).distance, gap->item)});
        }
    }
    question.parts.push_back(
        {k == 1 ? QString("Which is the neighbour?") : QString("Which are the %1 neighbours?").arg(k),
         around.selection(settings.axis())});
    if (topic != Topic::Neighbours) {
        // The prompts name no neighbour, or a printed sheet would give away the part before.
        const QStringList ranks{"nearest", "second", "third"};
        for (int rank = 0; rank < k; ++rank) {
            const auto& [row, comparison] = around.raters[rank];
            question.parts.push_back({QString("What is the similarity of the %1 neighbour?").arg(ranks[rank]),
                                      similarityCalculation(own, rows.users().label(row),
                                                            earlier(tagOfNearness(rank), comparison.distance),
                                                            comparison.similarity)});
        }
        question.parts.push_back({"What is the prediction?",
                                  around.prediction(fit(table, settings)->predict(*question.cell).value)});
    }
    question.statement = neighbourStatement(question);
    return Draft{std::move(question), solveNeighbours};
}

} // namespace lacuna
