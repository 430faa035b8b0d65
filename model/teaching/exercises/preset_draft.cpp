#include "model/methods/presets.h"
#include "model/predictors/predictor.h"
#include "model/similarity/pair_working.h"
#include "model/teaching/exercises/answer_key.h"
#include "model/teaching/exercises/common_parts.h"
#include "model/teaching/exercises/drafts.h"
#include "model/teaching/exercises/earlier_answers.h"
#include "model/teaching/exercises/hand_tables.h"

#include <algorithm>

// A neighbour question under a textbook's conventions. Its rules and sums are taken from the model's own
// workings, so any preset will do.
namespace lacuna {
namespace {

constexpr int presetNeighbours = 2;
constexpr Precision handPrecision{.decimals = 2, .roundAsItGoes = true};

Equation lastEquationOf(const Explanation& explanation) {
    Equation last;
    for (const Step& step : explanation.steps) {
        for (const Line& line : step.lines) {
            last = std::holds_alternative<Equation>(line) ? std::get<Equation>(line) : last;
        }
    }
    return last;
}

Ratings withBlanksAsZero(const Ratings& table) {
    std::vector<CellEdit> zeros;
    for (int cell = 0; cell < table.userCount() * table.itemCount(); ++cell) {
        const Cell at{cell / table.itemCount(), cell % table.itemCount()};
        zeros.push_back({at, table.at(at).value_or(0)});
    }
    return table.with(zeros);
}

/// Tags each of the neighbours' similarities as the answer to its part.
Formula withSimilaritiesTagged(Formula formula, const Question& question, const Selection& selection) {
    for (const int place : selection.right) {
        const double similarity = std::get<Calculation>(question.parts[place].task).answer.value;
        if (formula.kind == Formula::Kind::Number && std::abs(formula.value - similarity) < 1e-9) {
            return earlier(tagOfPart(place), formula.value);
        }
    }
    for (Formula& part : formula.parts) {
        part = withSimilaritiesTagged(std::move(part), question, selection);
    }
    return formula;
}

/// Everyone can be compared on three ratings or more, and no rounding can change the order of the nearest.
bool isFairChoice(const std::vector<RankedComparison>& ranked) {
    const auto isFit = [](const RankedComparison& other) {
        // A similarity of 1 could not be told from a rating of 1 in the prediction's sum.
        return other.comparison.overlap >= 3 && std::isfinite(other.comparison.similarity) &&
               tellApart(other.comparison.similarity, 1) && tellApart(other.comparison.similarity, 0);
    };
    const auto tie = [](const RankedComparison& a, const RankedComparison& b) {
        return !tellApart(a.comparison.similarity, b.comparison.similarity);
    };
    return std::ranges::all_of(ranked, isFit) && std::ranges::adjacent_find(ranked, tie) == ranked.end();
}

std::vector<Line> presetStatement(const Question& question, const Similarities& similarities,
                                  const Explanation& working) {
    const Ratings& table = question.table;
    const bool predicts = question.topic != Topic::Neighbours;
    const QString noun = nounFor(question.settings.axis());
    Step step;
    step.say(
        QString(
            predicts
                ? "Predict %1's rating of %2, by %3-based filtering with k = 2."
                : "Find the k = 2 neighbours that %3-based filtering would use to predict %1's rating of %2.")
            .arg(table.users().label(question.cell->user), table.items().label(question.cell->item), noun));
    step.lines.emplace_back(ratingsListing(table, question.cell));
    PairWriter(similarities, {}).stateRule(step);
    step.say(QString("The neighbours are the 2 most similar %1s%2.")
                 .arg(noun, question.settings.neighbours == Neighbourhood::Raters
                                ? " that have a rating to give"
                                : ""));
    if (predicts) {
        std::ranges::copy_if(
            working.steps.back().lines, std::back_inserter(step.lines), [](const Line& line) {
                return std::holds_alternative<Paragraph>(line) || std::holds_alternative<Rule>(line);
            });
    }
    return step.lines;
}

/// Adds a part for each other row's similarity, and returns the choice among them.
Selection askSimilarities(Question& question, const Similarities& similarities, Cell gap,
                          const std::vector<Neighbour>& neighbours) {
    const Ratings& rows = similarities.oriented();
    const Similarities ofZeros(withBlanksAsZero(question.table), similarities.between(), question.settings);
    Selection selection{.bySimilarity = true};
    for (int row = 0; row < rows.userCount(); ++row) {
        if (row == gap.user) {
            continue;
        }
        Calculation similarity{lastEquationOf(explainPair(similarities, gap.user, row)),
                               {},
                               explainPair(similarities, gap.user, row, handPrecision).result};
        addIfDistinct(similarity, Slip::BlanksAsZero,
                      math::number(ofZeros.compare(gap.user, row).similarity));
        question.parts.push_back({QString("What is the similarity of %1 and %2?")
                                      .arg(rows.users().label(gap.user), rows.users().label(row)),
                                  similarity});
        if (std::ranges::count(neighbours, row, &Neighbour::index) > 0) {
            selection.right.push_back(int(selection.names.size()));
        }
        selection.names << rows.users().label(row);
        selection.ratings.push_back(rows.at({row, gap.item}));
    }
    return selection;
}

} // namespace

std::optional<Draft> draftByPreset(const DraftSource& source, Topic topic, const Preset& preset) {
    const Ratings& table = source.table;
    Settings settings =
        withPreset({topic == Topic::ItemBased ? Method::ItemBased : Method::UserBased}, preset);
    settings.k = presetNeighbours;
    settings.clip = false;
    const std::optional<Cell> cell = source.randomGap();
    if (!cell) {
        return std::nullopt;
    }
    const Cell gap = settings.axis() == Axis::Items ? cell->transposed() : *cell;
    const Similarities similarities(table, settings.axis(), settings);
    if (similarities.oriented().ofItem(gap.item).count <= presetNeighbours ||
        !isFairChoice(similarities.ranked(gap.user))) {
        return std::nullopt;
    }
    const auto predictor = fit(table, settings);
    const Explanation working = predictor->explain(*cell);
    const double value = predictor->predict(*cell).value;
    if (working.neighbours.size() != presetNeighbours || working.neighbours.back().similarity < 0.1 ||
        value < 1 || value > 5) {
        return std::nullopt;
    }
    Question question{topic, table, settings, cell};
    const Selection selection = askSimilarities(question, similarities, gap, working.neighbours);
    question.parts.push_back({"Which are the 2 neighbours?", selection});
    if (topic != Topic::Neighbours) {
        Calculation prediction{lastEquationOf(working), {}, predictor->explain(*cell, handPrecision).result};
        prediction.answer.working = withSimilaritiesTagged(prediction.answer.working, question, selection);
        settings.weights = Weights::Equal;
        addIfDistinct(prediction, Slip::WeightsLeftOut,
                      math::number(fit(table, settings)->predict(*cell).value));
        question.parts.push_back({"What is the prediction?", prediction});
    }
    question.statement = presetStatement(question, similarities, working);
    return Draft{std::move(question), solveNeighbours};
}

} // namespace lacuna
