#include "model/io/planning/findings.h"

#include "model/core/text.h"
#include "model/io/text/cell_values.h"

#include <QRegularExpression>

#include <algorithm>

namespace lacuna {
namespace {

QString badLineText(const BadLine& bad, const Planner& planner) {
    const QString line = QString("Line %1 has ").arg(bad.line);
    if (bad.column < 0) {
        return line + bad.text + '.';
    }
    if (planner.plan.columns[bad.column].role == ColumnRole::Time) {
        return line + quotedText(bad.text) + " for its time, which is no date.";
    }
    const QString under = " under " + planner.columnText(bad.column);
    if (bad.text == uncalculatedCell) {
        return line + "a formula" + under + " that was never calculated.";
    }
    return line + quotedText(bad.text) + under +
           (isDate(bad.text) ? ", which is a date." : ", which is not a rating.");
}

/// Asks instead, if a cell is bad only by a choice that the file leaves open.
bool asksAboutSpelling(const BadLine& bad, Planner& planner) {
    if (bad.column < 0) {
        return false;
    }
    const QString found =
        QString("Line %1 has %2 under %3, which ")
            .arg(QString::number(bad.line), quotedText(bad.text), planner.columnText(bad.column));
    const std::string cell = bad.text.toStdString();
    if (planner.plan.columns[bad.column].role == ColumnRole::Time) {
        const bool dayFirst = planner.plan.times.dayFirst.value_or(true);
        if (!planner.options.dayFirst && timeIn(cell, {!dayFirst})) {
            planner.ask(found + "has day and month the other way round.",
                        {{dayFirst ? "Month first" : "Day first", {"dates", dayFirst ? "mdy" : "dmy"}}});
        }
    } else if (!planner.options.dropBadLines && couldHaveThousands(cell)) {
        planner.ask(found +
                        "could be a fraction or thousands. If thousands, save the file without separators.",
                    {{"It is a fraction", {"decimal", bad.text.contains(',') ? "comma" : "point"}}});
    }
    return !planner.plan.questions.empty();
}

ReadQuestion badLinesFault(const OddLines& odd, Planner& planner) {
    constexpr int mostTold = 5;
    constexpr int mostListed = 20;
    QStringList sentences;
    std::vector<qint64> lines;
    QSet<QString> words;
    int timeColumn = -1;
    for (const BadLine& bad : odd.bad) {
        lines.push_back(bad.line);
        if (sentences.size() < mostTold) {
            sentences << badLineText(bad, planner);
        }
        if (bad.column >= 0 && planner.plan.columns[bad.column].role == ColumnRole::Time) {
            timeColumn = bad.column;
        } else if (bad.column >= 0) {
            words << bad.text;
        }
    }
    lines.erase(std::ranges::unique(lines).begin(), lines.end());
    if (odd.badCount > mostTold) {
        sentences << QString("That is %1 of %2 faults.").arg(mostTold).arg(countText(odd.badCount));
    }
    if (words.remove(uncalculatedCell)) {
        sentences << "Open the file in a spreadsheet, recalculate it and save it.";
    }
    if (std::ranges::any_of(words, isDate)) {
        sentences << "A spreadsheet turns a typed 4/5 into a date: type the rating alone.";
    }
    const bool listed = lines.size() <= mostListed && odd.badCount == std::ssize(odd.bad);
    std::vector<ReadAnswer> answers{
        {lines.size() == 1 ? "Leave that line out" : "Leave those lines out",
         listed ? OptionValue{"drop-rows", rangeList(lines)} : OptionValue{"drop-bad-lines"}}};
    const QStringList& unknown = planner.plan.unknownWords = sortedTexts(words);
    if (!unknown.isEmpty() && unknown.size() <= mostListed) {
        answers.push_back({"Treat as missing", {"missing", optionList(unknown)}});
    }
    if (timeColumn >= 0) {
        answers.push_back({"Do without times", {"drop-columns", planner.columnList({timeColumn})}});
    }
    return {sentences.join(' '), answers};
}

} // namespace

void reviewOddLines(const OddLines& odd, Planner& planner) {
    planner.leaveOutLines(odd.remarks, "not part of the table");
    if (!odd.commentedRows.empty()) {
        const QString lines = rangeList(odd.commentedRows);
        planner.ask(
            QString("There are ratings behind a comment mark on %1.").arg(linesText(odd.commentedRows)),
            {{"They count", {"keep-rows", lines}}, {"They are comments", {"drop-rows", lines}}});
    }
    const auto asks = [&](const BadLine& bad) { return asksAboutSpelling(bad, planner); };
    if (odd.bad.empty() || std::ranges::any_of(odd.bad, asks)) {
        return;
    }
    if (!planner.options.dropBadLines) {
        planner.plan.fault = badLinesFault(odd, planner);
        return;
    }
    for (const BadLine& bad : odd.bad) {
        planner.plan.leftOutLines << bad.line;
    }
    planner.note(QString("Left out the lines with %1. The first: %2")
                     .arg(countText(odd.badCount, "fault"), badLineText(odd.bad.front(), planner)),
                 {}, {});
}

void notePhrases(const QSet<QString>& phrases, Planner& planner) {
    const QStringList sorted = sortedTexts(phrases);
    QStringList asZero;
    for (const QString& phrase : sorted) {
        asZero << phrase + "=0";
    }
    if (!phrases.isEmpty()) {
        planner.note(QString("Read %1 as missing.").arg(someQuoted(sorted)), {"words", optionList(asZero)},
                     "Count as 0");
    }
}

void askForWords(const QSet<QString>& words, Planner& planner) {
    const QStringList& sorted = planner.plan.unknownWords = sortedTexts(words);
    QStringList pattern;
    for (const QString& word : sorted.mid(0, 12)) {
        pattern << word.left(200) + "=NUMBER";
    }
    planner.ask(QString("The ratings seem to be words: %1.").arg(someQuoted(sorted)),
                {{"Give each a number",
                  {"words", optionList(pattern)},
                  "Give each a number below, or NA if it means missing."}});
}

bool isSpoiltRating(const QString& word) {
    static const QRegularExpression spoilt(R"(^[-+]?[\d.,]{1,7}.?$|^\W\d$|^#[A-Z/0]+[!?]$|^=[A-Z\d(])");
    return word == uncalculatedCell || spoilt.match(word).hasMatch();
}

} // namespace lacuna
