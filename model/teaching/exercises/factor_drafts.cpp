#include "model/predictors/factorisation/factorisation_predictor.h"
#include "model/teaching/exercises/drafts.h"
#include "model/teaching/exercises/earlier_answers.h"
#include "model/teaching/exercises/hand_tables.h"

#include <algorithm>

namespace lacuna {
namespace {

Question factorQuestion(Topic topic, const Ratings& table, const Factors& factors, std::optional<Cell> cell,
                        const QString& task) {
    const Settings plain{
        .method = Method::Factorisation, .rank = factors.rank(), .biases = false, .clip = false};
    Listing u{{"U"}};
    Listing v{ratingsListing(table).headings};
    v.headings[0] = "V";
    for (int user = 0; user < table.userCount(); ++user) {
        u.rows.push_back({{table.users().label(user)}});
    }
    for (int factor = 0; factor < factors.rank(); ++factor) {
        u.headings << QString("Factor %1").arg(factor + 1);
        v.rows.push_back({{u.headings.last()}});
        for (int user = 0; user < table.userCount(); ++user) {
            u.rows[user].push_back({factors.users.row(user)[factor]});
        }
        for (int item = 0; item < table.itemCount(); ++item) {
            v.rows[factor].push_back({factors.items.row(item)[factor]});
        }
    }
    Listing r = ratingsListing(table, cell);
    r.headings[0] = "R";
    return {
        .topic = topic,
        .table = table,
        .settings = plain,
        .cell = cell,
        .factors = factors,
        .statement = {Paragraph{"The ratings R are approximated by the product U × V. " + task}, r, u, v}};
}

Formula dotProductAt(const Factors& factors, Cell cell) {
    using namespace math;
    std::vector<Formula> terms(factors.rank());
    std::ranges::transform(factors.users.row(cell.user), factors.items.row(cell.item), terms.begin(),
                           [](double u, double v) { return product({number(u), number(v)}); });
    return sum(std::move(terms));
}

/// With `gapsAsZero`, the missing cells count too.
Formula squaredErrorsOf(const Question& question, int user, bool gapsAsZero) {
    using namespace math;
    std::vector<Formula> squares;
    for (int item = 0; item < question.table.itemCount(); ++item) {
        const std::optional<double> rating = question.table.at({user, item});
        if (rating || gapsAsZero) {
            squares.push_back(square(
                difference(number(rating.value_or(0)), number(question.factors.estimate({user, item})))));
        }
    }
    return sum(std::move(squares));
}

Explanation solveError(const Question& question) {
    using namespace math;
    const Ratings& table = question.table;
    Step multiply{"Work out U × V where R is known"};
    table.forEach([&](const Rating& rating) {
        multiply.work(symbol("UV", table.users().label(rating.user), table.items().label(rating.item)),
                      dotProductAt(question.factors, rating.cell()), {});
    });
    Step add{"Square the differences, and add up"};
    add.say("A missing cell has no rating to differ from, so it adds nothing.");
    for (const Part& part : question.parts) {
        add.lines.emplace_back(std::get<Calculation>(part.task).answer);
    }
    const Step average{"Take the root of the mean over the known cells", {add.lines.back()}};
    add.lines.pop_back();
    return {
        "The error of U × V", std::get<Equation>(average.lines[0]).value, "RMSE", {multiply, add, average}};
}

} // namespace

std::optional<Draft> draftProduct(const DraftSource& source, const Factors& factors) {
    using namespace math;
    const Ratings& table = source.table;
    const std::optional<Cell> gap = source.randomGap();
    if (!gap) {
        return std::nullopt;
    }
    Question question =
        factorQuestion(Topic::Product, table, factors, gap,
                       QString("Predict %1's rating of %2.")
                           .arg(table.users().label(gap->user), table.items().label(gap->item)));
    const FactorisationPredictor predictor(table, question.settings, factors);
    const std::vector<double> terms = predictor.terms(*gap);

    const Formula dot = dotProductAt(factors, *gap);
    std::vector<Formula> added;
    for (int factor = 0; factor < factors.rank(); ++factor) {
        const Formula& term = dot.parts[factor];
        question.parts.push_back(
            {QString("What does factor %1 contribute to that cell?").arg(factor + 1),
             Calculation{{symbol("term", QString::number(factor + 1)), term, terms[factor]},
                         {{Slip::FactorsAdded, sum(term.parts)}}}});
        added.push_back(earlier(tagOfPart(factor), terms[factor]));
    }
    question.parts.push_back(
        {"What is the prediction?",
         Calculation{{symbol("prediction"), sum(std::move(added)), predictor.predict(*gap).value}}});
    return Draft{
        std::move(question), [](const Question& asked) {
            return FactorisationPredictor(asked.table, asked.settings, asked.factors).explain(*asked.cell);
        }};
}

Draft draftError(const Ratings& table, const Factors& factors) {
    using namespace math;
    Question question =
        factorQuestion(Topic::FactorError, table, factors, {},
                       "Find the error, which is the sum of squared differences, and the root "
                       "mean squared error (RMSE).");
    std::vector<Formula> rows;
    std::vector<Formula> rowsWithGaps;
    for (int user = 0; user < table.userCount(); ++user) {
        const QString& name = table.users().label(user);
        const Formula squares = squaredErrorsOf(question, user, false);
        rows.push_back(earlier(tagOfPart(user), evaluate(squares)));
        rowsWithGaps.push_back(squaredErrorsOf(question, user, true));
        Calculation calculation{{symbol("error", name), squares, rows.back().value}};
        if (table.ofUser(user).count < table.itemCount()) {
            calculation.wrongAnswers.push_back({Slip::MissingCounted, rowsWithGaps.back()});
        }
        question.parts.push_back(
            {QString("What is the squared error in %1's row?").arg(name), std::move(calculation)});
    }
    const Formula total = earlier(tagOfPart(rows.size()), evaluate(sum(rows)));
    const Formula mean = fraction(total, number(double(table.size())));
    Calculation error{{symbol("error"), sum(rows), total.value}};
    Calculation rmse{{symbol("RMSE"), root(mean), evaluate(root(mean))},
                     {{Slip::RootForgotten, mean}, {Slip::RootTwice, root(root(mean))}}};
    if (table.size() < table.userCount() * table.itemCount()) {
        error.wrongAnswers.push_back({Slip::MissingCounted, sum(rowsWithGaps)});
        rmse.wrongAnswers.push_back(
            {Slip::MissingCounted, root(fraction(total, number(table.userCount() * table.itemCount())))});
    }
    question.parts.push_back({"What is the error over the whole table?", std::move(error)});
    question.parts.push_back({"What is the RMSE?", std::move(rmse)});
    return {std::move(question), solveError};
}

} // namespace lacuna
