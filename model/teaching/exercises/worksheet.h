#pragma once

#include "model/ratings/ratings.h"
#include "model/rendering/article.h"
#include "model/teaching/exercises/question.h"

namespace lacuna {

struct WorksheetPlan {
    static constexpr int mostVariants = 1000;

    int seed = 1;
    /// How many variants. A larger count adds variants, and changes none.
    int count = 1;
    /// Each variant has one question on each.
    std::vector<Topic> topics = allTopics();
    /// To ask about, in place of fresh tables.
    std::optional<Ratings> table;
};

/// Each variant starts a new page.
struct Worksheet {
    Article questions;
    Article solutions;

    /// The questions and then, from a new page, the solutions.
    Article whole() const;
};

/// Throws a UsageError for a plan with no topic or a count out of range, and whatever makeQuestion throws.
Worksheet makeWorksheet(const WorksheetPlan& plan, const Progress& progress = {});

/// From lists such as "method1,method2". Throws a UsageError for an unknown name.
std::vector<Topic> topicsNamed(const QStringList& lists);

/// Every variant's questions, one variant after another.
std::vector<Question> questionsOf(const WorksheetPlan& plan, const Progress& progress = {});

/// The right answer as it would be written: "9.5", "Ben and Dev".
QString answerText(const Part& part);

/// "Question 2. A distance by Method 1".
QString questionTitle(const Question& question, int number);

/// What the question gives and asks, without its parts.
Article statementOf(const Question& question);

/// The first few parts, each with its answer worked out.
Article workingSoFar(const Question& question, int parts);

/// The answer to each part, and then the working.
Article solutionOf(const Question& question);

} // namespace lacuna
