#pragma once

#include "model/core/progress.h"
#include "model/predictors/factorisation/factors.h"
#include "model/ratings/ratings.h"
#include "model/scene/topics.h"
#include "model/settings/settings.h"
#include "model/teaching/exercises/slips.h"
#include "model/working/explanation.h"

namespace lacuna {

/// Where a slip leads.
struct WrongAnswer {
    Slip slip = Slip::BlanksAsZero;
    Formula working;
};

/// A part whose answer is a number. The value is the model's; the working shows where rounding can enter.
struct Calculation {
    Equation answer;
    std::vector<WrongAnswer> wrongAnswers;
    /// If the working leaves out earlier steps: what it comes to when they too are rounded.
    std::optional<double> byHand;
};

/// A part whose answer is some names. The question's first parts ask how near each of them is, in this order.
struct Selection {
    QStringList names;
    /// The rating that each has to give, if any.
    std::vector<std::optional<double>> ratings;
    /// Places in `names`, in order.
    std::vector<int> right;
    std::vector<int> farthest;
    /// Whether those parts ask for similarities, and not distances.
    bool bySimilarity = false;
    /// Why any that are nearer than those chosen were passed over.
    QString passedOver;
};

struct Part {
    QString prompt;
    std::variant<Calculation, Selection> task;
};

struct Question {
    Topic topic = Topic::Method1;
    Ratings table;
    /// The conventions that the statement spells out.
    Settings settings;
    /// The cell to predict, or the two users to compare, if the topic has them.
    std::optional<Cell> cell;
    std::vector<int> compared;
    /// The items of a list to score, best first, against the ratings of the cell's user.
    std::vector<int> listed;
    /// What the question gives beside the table, if anything: each user's cluster or -1, and U and V.
    std::vector<int> clusters;
    Factors factors;

    std::vector<Line> statement;
    /// To answer in turn.
    std::vector<Part> parts;
    Explanation solution;
};

/// The same arguments give the same question on any platform. With no `source` it has a fresh table that is
/// easy by hand, on which no slip gives the right answer. A large source gives a few of its rows and columns.
/// Throws a DataError if the source cannot give such a question.
Question makeQuestion(Topic topic, int seed, int variant = 0, const std::optional<Ratings>& source = {},
                      const Progress& progress = {});

/// What a lecturer may choose about homework.
struct QuestionStyle {
    /// The conventions of the neighbour questions.
    QString preset = "lecture";
    /// Whether the questions on Methods 1 and 2 end with D, and ask for no similarity.
    bool stopsAtD = false;

    bool operator==(const QuestionStyle&) const = default;
};

/// On a fresh table. Every seed gives the same method and the same parts, and so the same amount of work.
Question makeHomeworkQuestion(Topic topic, const QuestionStyle& style, std::uint64_t seed,
                              const Progress& progress = {});

} // namespace lacuna
