#include "model/core/text.h"
#include "model/rankers/liking.h"
#include "model/rankers/rankers.h"
#include "model/ratings/kinds.h"
#include "model/teaching/exercises/drafts.h"
#include "model/teaching/exercises/earlier_answers.h"
#include "model/teaching/exercises/hand_tables.h"

#include <algorithm>

namespace lacuna {
namespace {

/// 1 / log₂(1 + place), as the question gives it.
constexpr std::array placeWorths{1.0, 0.63, 0.5};

Formula worthOfPlaces(const std::vector<int>& places) {
    std::vector<Formula> worths;
    std::ranges::transform(places, std::back_inserter(worths),
                           [](int place) { return math::number(placeWorths.at(place)); });
    return math::sum(std::move(worths));
}

Calculation calculationOf(const QString& name, const Formula& working,
                          std::vector<WrongAnswer> wrongAnswers = {}) {
    return {{math::symbol(name), working, evaluate(working)}, std::move(wrongAnswers)};
}

Explanation solveTopN(const Question& question) {
    const auto answerTo = [&](int part) { return std::get<Calculation>(question.parts[part].task).answer; };
    const Step count{"Count the hits",
                     {Paragraph{"Precision is the hits over the length of the list. Recall is the hits over "
                                "all that the user likes."},
                      answerTo(0), answerTo(1)}};
    const Step weigh{"Weigh them by their places",
                     {Paragraph{"The ideal list puts the liked items first."}, answerTo(2), answerTo(3)}};
    return {"A top 3", answerTo(3).value, "nDCG", {count, weigh}};
}

Calculation jaccardCalculation(const Ratings& table, int user, int other) {
    using namespace math;
    const auto shared = double(std::ranges::count_if(
        table.ofUser(user).columns(), [&](int item) { return table.at({other, item}).has_value(); }));
    const double apart = table.ofUser(user).count + table.ofUser(other).count;
    return {{symbol("sim", table.users().label(user), table.users().label(other)),
             fraction(number(shared), number(apart - shared)), shared / (apart - shared)},
            {{Slip::SharedCountedTwice, fraction(number(shared), number(apart))}}};
}

} // namespace

std::optional<Draft> draftTopN(const DraftSource& source) {
    using namespace math;
    const Ratings& table = source.table;
    const int length = std::size(placeWorths);
    const int user = source.random.below(table.userCount());
    Question question{.topic = Topic::TopN,
                      .table = table,
                      .cell = Cell{user, 0},
                      .listed = sampleBelow(table.itemCount(), length, source.random)};
    source.random.shuffle(question.listed);
    question.settings.scale = source.fresh ? Scale{1, 5} : table.range();
    const Liking liking(table, question.settings.scale);
    const auto liked = int(std::ranges::count_if(table.ofUser(user).values(),
                                                 [&](double rating) { return liking.isLiked(rating); }));
    std::vector<int> hits;
    std::vector<int> ideal;
    QStringList names;
    for (int place = 0; place < std::ssize(question.listed); ++place) {
        const auto rating = table.at({user, question.listed[place]});
        hits.insert(hits.end(), rating && liking.isLiked(*rating) ? 1 : 0, place);
        ideal.insert(ideal.end(), place < liked ? 1 : 0, place);
        names << table.items().label(question.listed[place]);
    }
    if (names.size() < length || hits.empty() || hits == ideal) {
        return std::nullopt;
    }
    const QString& name = table.users().label(user);
    question.statement = {
        Paragraph{
            QString("These ratings were held out. Without seeing them, a recommender gave %1 the list %2, in "
                    "that "
                    "order. %3 A hit is a listed item that %1 likes. In the DCG, a hit is worth 1 in first "
                    "place, 0.63 in second and 0.5 in third.")
                .arg(name, listText(names), liking.rule())},
        ratingsListing(table)};
    const Formula precision = fraction(number(double(hits.size())), number(length));
    const Formula recall = fraction(number(double(hits.size())), number(liked));
    const Formula gain = earlier(tagOfPart(2), evaluate(worthOfPlaces(hits)));
    Calculation ndcg = calculationOf("nDCG", fraction(gain, worthOfPlaces(ideal)));
    if (liked < length) {
        ndcg.wrongAnswers.push_back({Slip::IdealTooLong, fraction(gain, worthOfPlaces({0, 1, 2}))});
    }
    question.parts = {
        {"What is the precision of the list?",
         calculationOf("precision", precision, {{Slip::DivisorsSwapped, recall}})},
        {"What is its recall?", calculationOf("recall", recall, {{Slip::DivisorsSwapped, precision}})},
        {"What is its DCG?", calculationOf("DCG", worthOfPlaces(hits))},
        {"What is its nDCG, the DCG as a share of the best possible?", ndcg}};
    return Draft{std::move(question), solveTopN};
}

std::optional<Draft> draftClicks(const DraftSource& source) {
    using namespace math;
    const Ratings table = asOnes(source.table).as(TableKind::Interactions);
    const std::optional<Cell> gap = source.randomGap();
    if (!gap || table.ofItem(gap->item).count < 2 || table.itemCount() < 4) {
        return std::nullopt;
    }
    const QString& name = table.users().label(gap->user);
    Question question{
        .topic = Topic::Clicks,
        .table = table,
        .settings = {.similarity = Measure::Jaccard, .k = table.userCount() - 1},
        .cell = gap,
        .statement = {
            Paragraph{
                QString("A 1 means that the user has clicked on the item, and a dash means not yet. The "
                        "similarity of two users is Jaccard's: the number of items that both have, over the "
                        "number that either has. "
                        "Score %1 for %2, as the sum of %2's similarities to all who have it.")
                    .arg(table.items().label(gap->item), name)},
            ratingsListing(table, gap)}};
    std::vector<Formula> similarities;
    for (const int other : table.ofItem(gap->item).columns()) {
        const Calculation similarity = jaccardCalculation(table, gap->user, other);
        similarities.push_back(earlier(tagOfPart(question.parts.size()), similarity.answer.value));
        question.parts.push_back(
            {QString("What is the similarity of %1 and %2?").arg(name, table.users().label(other)),
             similarity});
    }
    const Formula total = sum(similarities);
    question.parts.push_back(
        {"What is the score?",
         calculationOf("score", total,
                       {{Slip::MeanForSum, fraction(total, number(double(similarities.size())))}})});
    return Draft{std::move(question), [](const Question& asked) {
                     return rankByNeighbours(asked.table, asked.settings, {})->explain(*asked.cell);
                 }};
}

} // namespace lacuna
