#include "model/core/error.h"
#include "model/core/parallel.h"
#include "model/core/text.h"
#include "model/predictors/predictor.h"
#include "model/rendering/plain_text.h"
#include "model/teaching/exercises/attempt.h"
#include "model/teaching/exercises/worksheet.h"
#include "tests/reference/neighbours.h"
#include "tests/reference/students.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

#include <QCryptographicHash>

#include <set>

namespace lacuna::test {
namespace {

using FeedbackKind = Feedback::Kind;

std::vector<int> placesOfNames(const Part& part, const QStringList& names) {
    std::vector<int> places;
    for (const QString& name : names) {
        places.push_back(int(std::get<Selection>(part.task).names.indexOf(name)));
    }
    return places;
}

/// Answers by the plain formulas, to this many decimals.
Feedback answerPlainly(Attempt& attempt, const reference::PartAnswers& answers, int decimals = 2) {
    return answers.names.isEmpty() ? attempt.answer(fixedText(answers.right, decimals))
                                   : attempt.choose(placesOfNames(attempt.part(), answers.names));
}

void checkAgainstPlainFormulas(const Question& question) {
    const std::vector<reference::PartAnswers> expected = reference::answersTo(question);
    QCOMPARE(question.parts.size(), expected.size());
    Attempt attempt(question);
    for (const reference::PartAnswers& answers : expected) {
        if (const auto* calculation = std::get_if<Calculation>(&attempt.part().task)) {
            LACUNA_NEAR(calculation->answer.value, answers.right, 1e-9);
            LACUNA_NEAR(evaluate(calculation->answer.working), answers.right, 1e-9);
        }
        QCOMPARE(answerPlainly(attempt, answers, answers.right < 0.1 ? 5 : 2).kind, FeedbackKind::Right);
    }
    QCOMPARE(attempt.rightFirstTime(), int(expected.size()));
    if (question.topic != Topic::Neighbours) {
        LACUNA_NEAR(*question.solution.result, expected.back().right, 1e-9);
    }
}

Attempt attemptAt(const std::vector<Formula>& workings) {
    Question question;
    for (const Formula& working : workings) {
        question.parts.push_back({"?", Calculation{{math::symbol("x"), working, evaluate(working)}}});
    }
    return Attempt(question);
}

} // namespace

class ExercisesTest : public QObject {
    Q_OBJECT

    /// A thousand on the first eight topics, and then some on lists.
    std::vector<Question> questions_ = std::vector<Question>(1060);

private Q_SLOTS:
    void initTestCase() {
        parallelFor(int(questions_.size()), [this](int seed) {
            questions_[seed] = makeQuestion(Topic(seed < 1000 ? seed % 8 : 8 + seed % 2), seed);
        });
    }

    void freshQuestionsAgreeWithThePlainFormulas() {
        std::ranges::for_each(questions_, checkAgainstPlainFormulas);
    }

    void everySlipIsNamedAndNoneIsRight() {
        std::set<Slip> named;
        for (const Question& question : questions_) {
            Attempt attempt(question);
            for (const reference::PartAnswers& answers : reference::answersTo(question)) {
                const auto* calculation = std::get_if<Calculation>(&attempt.part().task);
                for (const auto& [slip, value] : answers.slips) {
                    // With no gap in sight there is nothing to slip on.
                    const bool possible =
                        std::ranges::count(calculation->wrongAnswers, slip, &WrongAnswer::slip) > 0;
                    if (possible || std::abs(value - answers.right) > 1e-9) {
                        const Feedback feedback = attempt.answer(fixedText(value, 2));
                        QVERIFY2(std::ranges::count(feedback.slips, slip) == 1,
                                 qPrintable(toText(statementOf(question)) + attempt.part().prompt +
                                            adviceOn(slip, Axis::Users) + fixedText(value, 2) +
                                            feedback.message));
                        named.insert(slip);
                    }
                }
                QVERIFY(!calculation ||
                        attempt.answer(fixedText(answers.right + 0.15, 2)).kind != FeedbackKind::Right);
                attempt.skip();
            }
            QCOMPARE(attempt.rightFirstTime(), 0);
        }
        QCOMPARE(int(named.size()), int(slipChoices().size()));
    }

    void neighboursAreClearCutAndANonRaterIsAmongTheNearest() {
        for (const Question& question : questions_) {
            if (question.topic != Topic::Neighbours) {
                continue;
            }
            Settings settings = question.settings;
            const int k = *settings.k;
            settings.neighbours = Neighbourhood::Overall;
            QVERIFY(std::ssize(reference::neighbours(question.table, *question.cell, settings)) < k);
            settings = question.settings;
            settings.k = k + 1;
            const std::vector<int> ranked = reference::neighbours(question.table, *question.cell, settings);
            const auto distanceTo = [&](int other) {
                return *reference::distance(question.table, Axis::Users, question.cell->user, other,
                                            settings);
            };
            QVERIFY(distanceTo(ranked.at(k)) - distanceTo(ranked[k - 1]) > 0.02);

            Attempt attempt(question);
            while (std::holds_alternative<Calculation>(attempt.part().task)) {
                attempt.skip();
            }
            const auto choose = [&](int a, int b) {
                const Names& users = question.table.users();
                return attempt.choose(placesOfNames(attempt.part(), {users.label(a), users.label(b)}));
            };
            int nonRater = 0;
            while (nonRater == question.cell->user || question.table.at({nonRater, question.cell->item})) {
                ++nonRater;
            }
            QCOMPARE(choose(ranked[0], nonRater).slips, std::vector{Slip::NonRaterCounted});
            QCOMPARE(choose(ranked[1], ranked[2]).slips, std::vector{Slip::FarthestTaken});
            QCOMPARE(choose(ranked[0], ranked[2]).kind, FeedbackKind::Wrong);
            QCOMPARE(attempt.choose({}).kind, FeedbackKind::Unreadable);
            QCOMPARE(choose(ranked[1], ranked[0]).kind, FeedbackKind::Right);
        }
    }

    void freshTablesAreEasyAndVaried() {
        std::set<QString> statements;
        for (const Question& question : questions_) {
            QVERIFY(question.table.userCount() * question.table.itemCount() <= 24);
            question.table.forEach([](const Rating& rating) {
                QCOMPARE(rating.value, std::clamp(std::round(rating.value), 1.0, 5.0));
            });
            for (const Part& part : question.parts) {
                const auto* calculation = std::get_if<Calculation>(&part.task);
                if (calculation && calculation->answer.name.text == "D") {
                    LACUNA_NEAR(100 * calculation->answer.value, std::round(100 * calculation->answer.value),
                                1e-6);
                }
            }
            statements.insert(toText(statementOf(question)));
        }
        QCOMPARE(statements.size(), questions_.size());
    }

    void aWorkingThatRoundsAsItGoesIsAccepted() {
        for (int seed = 0; seed < 60; ++seed) {
            const Topic topic = seed % 2 == 0 ? Topic::UserBased : Topic::ItemBased;
            const Question question = makeQuestion(topic, seed, 0, randomTable(7, 6, 0.8, seed));
            const Explanation byHand =
                fit(question.table, question.settings)->explain(*question.cell, {2, true});
            Attempt attempt(question);
            while (attempt.partsDone() + 1 < std::ssize(question.parts)) {
                attempt.skip();
            }
            QCOMPARE(attempt.answer(fixedText(*byHand.result, 2)).kind, FeedbackKind::Right);
        }
    }

    void readsAndMarksANumber_data() {
        QTest::addColumn<double>("right");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<FeedbackKind>("kind");
        const auto rows = [](double right, const QStringList& answers, FeedbackKind kind) {
            for (const QString& typed : answers) {
                QTest::addRow("%g as '%s'", right, qPrintable(typed.left(20))) << right << typed << kind;
            }
        };
        rows(3.5, {"3.5", "3,5", "7/2", " 7 / 2 ", "3 1/2", "3.500", "= +3.5"}, FeedbackKind::Right);
        rows(2.5, {"(3+5+1+1)/4", "D = 10 ÷ 4", "about 2.5", "1 + 3 × 0,5", "√6.25", "5^2/10"},
             FeedbackKind::Right);
        rows(0.25, {"1/(1+sqrt(9))", "1 / (1 + √9)", "0.5²"}, FeedbackKind::Right);
        rows(3.5, {"3.49", "3.51", "3.4", "35", "-3.5", "2/7"}, FeedbackKind::Wrong);
        rows(3.5,
             {"", "three", "3.5.1", "1/0", "nan", "3 5", "3.5x", "(3.5", "3.5 or 4", "not 3.5", "sqrt(-1)",
              QString(5000, '(')},
             FeedbackKind::Unreadable);
        rows(11.0 / 3, {"3.7", "3.67", "3.66", "3.667", "3.70", "11/3"}, FeedbackKind::Right);
        rows(11.0 / 3, {"3.6", "3.68", "3"}, FeedbackKind::Wrong);
        rows(2.22497, {"2.22", "2.23"}, FeedbackKind::Right);
        rows(0.054, {"0.05", "0.054"}, FeedbackKind::Right);
        rows(0.003, {"0"}, FeedbackKind::Wrong);
        rows(2.5, {"2·5"}, FeedbackKind::Unreadable);
        rows(11.0 / 3, {"4"}, FeedbackKind::TooRough);
        rows(0.245, {"0.2"}, FeedbackKind::TooRough);
        rows(-0.5, {"-.5", "−0,5", "-1/2"}, FeedbackKind::Right);
        rows(0, {"0", "0.00"}, FeedbackKind::Right);
    }

    void readsAndMarksANumber() {
        QFETCH(double, right);
        QFETCH(QString, typed);
        QFETCH(FeedbackKind, kind);
        QCOMPARE(attemptAt({math::number(right)}).answer(typed).kind, kind);
    }

    void carriesTheStudentsOwnRounding() {
        using namespace math;
        Attempt rough = attemptAt({fraction(number(10), number(3)), square(earlier(tagOfPart(0), 10.0 / 3))});
        Attempt exact = rough;
        QCOMPARE(rough.answer("3.3").kind, FeedbackKind::Right);
        QCOMPARE(rough.answer("10.89").kind, FeedbackKind::Right);
        QCOMPARE(exact.answer("10/3").kind, FeedbackKind::Right);
        QCOMPARE(exact.answer("10.89").kind, FeedbackKind::Wrong);
        QCOMPARE(exact.answer("11.09").kind, FeedbackKind::Right);
        QCOMPARE(exact.rightFirstTime(), 1);
    }

    void offersAHintAfterTwoWrongTries() {
        Attempt attempt = attemptAt({math::number(1), math::number(2)});
        for (const char* typed : {"7", "what?", "8"}) {
            QVERIFY(!attempt.deservesHint());
            attempt.answer(typed);
        }
        QVERIFY(attempt.deservesHint());
        attempt.answer("1");
        QVERIFY(!attempt.deservesHint());
    }

    void asksAboutTheOpenTableOrPartOfIt() {
        for (const Ratings& open : {melbourne(), randomTable(300, 80, 0.15, 1)}) {
            for (int seed = 0; seed < 40; ++seed) {
                const Question question = makeQuestion(Topic(seed % 10), seed, 0, open);
                checkAgainstPlainFormulas(question);
                const Ratings& shown = question.table;
                for (const Cell cell : allCells(shown)) {
                    const auto rating =
                        open.at(cellOf(open, shown.users().id(cell.user), shown.items().id(cell.item)));
                    QCOMPARE(shown.at(cell), rating && question.topic == Topic::Clicks ? 1 : rating);
                }
                QCOMPARE(toText(statementOf(question)).contains("part of a larger table"),
                         shown.size() < open.size());
            }
        }
    }

    void findsGapsThoughEveryoneRatedTheMostRatedItems() {
        QString text = "u,a,b,c,d,e,f,g,h,i,j";
        for (int user = 0; user < 12; ++user) {
            text += QString("\nU%1").arg(user);
            for (int item = 0; item < 10; ++item) {
                text += item >= 6 && item - 6 == user % 4 ? ","
                                                          : QString(",%1").arg(1 + (user * item + item) % 5);
            }
        }
        checkAgainstPlainFormulas(makeQuestion(Topic::Method2, 1, 0, table(text)));
    }

    void saysWhatANumberedNameIs() {
        const Question question = makeQuestion(Topic::Method1, 1, 0, table("u,7,8,x\n1,3,4,\n2,1,5,2"));
        QVERIFY(toText(statementOf(question))
                    .contains(QRegularExpression("User 1 and User 2.*\n +Item 7 +Item 8 +x")));
    }

    void cutsALongTitleShortAndGivesItInFullOnce() {
        const QString title = "Dr. Strangelove or: How I Learned to Stop Worrying";
        const Question question =
            makeQuestion(Topic::Method1, 1, 0, table("u,x,y," + title + "\nA,3,4,\nB,1,5,2"));
        const QString text = toText(statementOf(question));
        QVERIFY(text.contains("y  Dr. Strangelove…\n") && text.endsWith("Dr. Strangelove…  " + title + '\n'));
    }

    void refusesATableWithNothingToAsk() {
        for (const Ratings& open :
             {Ratings(), table("u,x\nA,3"), table("u,x,y,z\nA,3,3,\nB,3,3,3\nC,3,3,3\nD,3,3,3")}) {
            for (const Topic topic :
                 {Topic::Neighbours, Topic::UserBased, Topic::ItemBased, Topic::Cluster}) {
                QVERIFY_THROWS_EXCEPTION(DataError, makeQuestion(topic, 1, 0, open));
            }
        }
    }

    /// A record, not a reference: it fails on a platform, or after a change, that gives a seed other
    /// questions.
    void seedsKeepTheirQuestions() {
        QCryptographicHash fingerprint(QCryptographicHash::Md5);
        for (const Question& question : std::span(questions_).first(1000)) {
            for (const Part& part : question.parts) {
                fingerprint.addData(answerText(part).toUtf8());
            }
        }
        QCOMPARE(fingerprint.result().toHex(), "9c9f9fa7bfc93c5d190c0b00a6b8d519");
    }

    void aSeedDecidesAWorksheet() {
        const Worksheet three = makeWorksheet({.seed = 7, .count = 3});
        limitThreads(1);
        const Worksheet two = makeWorksheet({.seed = 7, .count = 2});
        limitThreads(0);
        QVERIFY(toText(three.questions).startsWith(toText(two.questions)));
        QVERIFY(toText(three.solutions).startsWith(toText(two.solutions)));
        QCOMPARE(toText(three.questions).count("\nQuestion "), 30);
        QVERIFY(!toText(three.questions).contains("Answer"));
        QVERIFY_THROWS_EXCEPTION(UsageError, makeWorksheet({.count = 0}));
        QVERIFY_THROWS_EXCEPTION(UsageError, makeWorksheet({.topics = {}}));
        QVERIFY_THROWS_EXCEPTION(UsageError, topicNamed("method3"));
    }
};

LACUNA_TEST(ExercisesTest)

} // namespace lacuna::test

#include "exercises_test.moc"
