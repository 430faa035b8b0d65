#include "model/teaching/exercises/worksheet.h"

#include "model/core/error.h"
#include "model/core/parallel.h"
#include "model/teaching/exercises/answer_key.h"

#include <atomic>
#include <utility>

namespace lacuna {
namespace {

constexpr int worksheetDecimals = 2;

QString letteredPrompt(const Question& question, const Part& part) {
    return QString("(%1) %2").arg(QChar('a' + int(&part - question.parts.data())), part.prompt);
}

Article articleOfLines(std::span<const Line> lines) {
    Article article;
    for (const Line& line : lines) {
        article.add(line, worksheetDecimals);
    }
    return article;
}

void startVariant(Article& article, int variant, const QString& note) {
    if (variant > 0) {
        article.blocks.emplace_back(PageBreak());
    }
    const QString title = QString("%1: sheet %2").arg(article.title, QString::number(variant + 1));
    article.blocks.emplace_back(Heading{Heading::Level::Title, title});
    article.blocks.emplace_back(Paragraph{note});
}

Worksheet sheetOfOne(const Question& question, int number) {
    const Heading heading{Heading::Level::Section, questionTitle(question, number)};
    Worksheet sheet{{{}, {heading}}, {{}, {heading}}};
    sheet.questions.add(statementOf(question));
    for (const Part& part : question.parts) {
        sheet.questions.blocks.emplace_back(Blank{letteredPrompt(question, part)});
    }
    sheet.solutions.add(solutionOf(question));
    return sheet;
}

} // namespace

Article Worksheet::whole() const {
    Article article = questions;
    article.blocks.emplace_back(PageBreak());
    article.add(solutions);
    return article;
}

std::vector<Topic> topicsNamed(const QStringList& lists) {
    std::vector<Topic> topics;
    for (const QString& name : lists.join(',').split(',')) {
        topics.push_back(topicNamed(name.trimmed()));
    }
    return topics;
}

std::vector<Question> questionsOf(const WorksheetPlan& plan, const Progress& progress) {
    if (plan.count < 1 || plan.count > WorksheetPlan::mostVariants || plan.topics.empty()) {
        throw UsageError(QString("A worksheet needs at least one topic, and from 1 to %1 variants.")
                             .arg(WorksheetPlan::mostVariants));
    }
    const int topics = int(plan.topics.size());
    std::vector<Question> questions(std::size_t(plan.count) * topics);
    std::atomic<int> made = 0;
    parallelFor(int(questions.size()), [&](int at) {
        questions[at] = makeQuestion(plan.topics[at % topics], plan.seed, at / topics, plan.table, progress);
        progress.report(++made / double(questions.size()));
    });
    return questions;
}

Worksheet makeWorksheet(const WorksheetPlan& plan, const Progress& progress) {
    std::vector<Question> questions = questionsOf(plan, progress);
    const int topics = int(plan.topics.size());
    std::vector<Worksheet> singles(questions.size());
    parallelFor(int(singles.size()), [&](int at) {
        progress.check();
        singles[at] = sheetOfOne(std::exchange(questions[at], {}), at % topics + 1);
    });

    Worksheet sheet{{"Collaborative filtering"}, {"Worked solutions"}};
    for (int at = 0; at < std::ssize(singles); ++at) {
        if (at % topics == 0) {
            startVariant(sheet.questions, at / topics,
                         "A dash is a missing rating. Give your answers to two decimals.");
            startVariant(sheet.solutions, at / topics,
                         QString("From seed %1. Numbers are shown to two decimals and carried in full, so "
                                 "rounding on the way may "
                                 "change a last digit.")
                             .arg(plan.seed));
        }
        sheet.questions.add(std::move(singles[at].questions));
        sheet.solutions.add(std::move(singles[at].solutions));
    }
    return sheet;
}

QString answerText(const Part& part) {
    const auto* selection = std::get_if<Selection>(&part.task);
    return selection ? choiceText(selection->names, choiceValue(selection->right))
                     : numberText(std::get<Calculation>(part.task).answer.value, worksheetDecimals);
}

QString questionTitle(const Question& question, int number) {
    return QString("Question %1. %2").arg(QString::number(number), labelOf(question.topic));
}

Article statementOf(const Question& question) {
    return articleOfLines(question.statement);
}

Article workingSoFar(const Question& question, int parts) {
    std::vector<Line> lines;
    for (const Part& part : std::span(question.parts).first(parts)) {
        if (const auto* selection = std::get_if<Selection>(&part.task)) {
            lines.emplace_back(Paragraph{
                QString("Neighbours: %1. %2").arg(answerText(part), selection->passedOver).trimmed()});
        } else {
            lines.emplace_back(std::get<Calculation>(part.task).answer);
        }
    }
    return articleOfLines(lines);
}

Article solutionOf(const Question& question) {
    Listing answers{{"Part", "Answer"}};
    for (const Part& part : question.parts) {
        answers.rows.push_back(
            {{letteredPrompt(question, part)}, {answerText(part), Listing::Emphasis::Strong}});
    }
    Article article;
    article.add(answers, worksheetDecimals);
    article.add(stepsArticle(question.solution.steps, worksheetDecimals));
    return article;
}

} // namespace lacuna
