#include "model/core/error.h"
#include "model/core/random.h"
#include "model/core/text.h"
#include "model/methods/presets.h"
#include "model/teaching/assignments/assignment_folder.h"
#include "model/teaching/assignments/assignment_json.h"
#include "model/teaching/assignments/marking_files.h"
#include "tests/reference/neighbours.h"
#include "tests/reference/students.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/tables.h"

#include <map>

namespace lacuna::test {
namespace {

/// A class with its sheets, the same on every run.
struct SetClass {
    SetClass(int size, const AssignmentPlan& plan) : assignment{plan, QByteArray(32, 'x')} {
        std::vector<Student> students;
        students.reserve(size);
        for (int student = 0; student < size; ++student) {
            students.push_back({QString("s%1").arg(student), {}, QString("mail%1@example.org").arg(student)});
        }
        questions = addStudents(assignment, students);
    }

    Marks marked(const QString& table) const {
        return markAnswers(assignment, readCells(ScratchFolder().write("answers.csv", table.toUtf8())));
    }

    /// By the plain formulas.
    QStringList rightAnswers(int student) const {
        QStringList typed;
        for (const Question& question : questions[student]) {
            for (const reference::PartAnswers& part : reference::answersTo(question)) {
                typed << (part.names.isEmpty() ? fixedText(part.right, 3) : part.names.join(" and "));
            }
        }
        return typed;
    }

    QString header() const { return "id;" + assignment.partLabels().join(';') + '\n'; }

    Assignment assignment;
    std::vector<std::vector<Question>> questions;
};

std::vector<Feedback::Kind> kindsOf(const MarkedSheet& sheet) {
    std::vector<Feedback::Kind> kinds;
    kinds.reserve(sheet.parts.size());
    for (const MarkedPart& part : sheet.parts) {
        kinds.push_back(part.feedback.kind);
    }
    return kinds;
}

} // namespace

class AssignmentsTest : public QObject {
    Q_OBJECT

    using enum Feedback::Kind;

private Q_SLOTS:
    void everyTopicGivesEachStudentOtherNumbersAndTheSameParts() {
        const SetClass set(30, {.topics = allTopics()});
        QString table = set.header();
        QSet<QString> statements;
        for (int student = 0; student < 30; ++student) {
            table += QString("s%1;%2\n").arg(student).arg(set.rightAnswers(student).join(';'));
            for (const SetQuestion& question : set.assignment.sheets[student].questions) {
                statements << question.fingerprint;
            }
        }
        QCOMPARE(statements.size(), 300);
        const Marks marks = set.marked(table);
        QVERIFY(marks.queries.empty());
        for (const MarkedSheet& sheet : marks.sheets) {
            QCOMPARE(kindsOf(sheet), std::vector(set.assignment.partLabels().size(), Right));
        }
    }

    void everyTextbooksPresetAgreesWithThePlainFormulas() {
        for (const Preset& preset : std::span(allPresets()).subspan(1)) {
            const SetClass set(4, {.topics = {Topic::UserBased, Topic::ItemBased}, .style = {preset.name}});
            for (const std::vector<Question>& sheet : set.questions) {
                for (const Question& question : sheet) {
                    const AnswerKey key = keyOf(question);
                    const double right =
                        reference::prediction(question.table, *question.cell, question.settings);
                    QCOMPARE(question.settings.similarity, withPreset(question.settings, preset).similarity);
                    LACUNA_NEAR(key.parts.back().answer.value, right, 1e-9);
                    QVERIFY(holds(key.parts.back().accepted, roundHalfUp(right, 2)));
                    QVERIFY(!holds(key.parts.back().accepted, right + 0.15));
                }
            }
        }
    }

    void theReportCountsTheSlipsPlantedInAClassOf300() {
        const SetClass set(300, {.topics = {Topic::Method1, Topic::Method2}});
        Random random(1);
        std::map<Slip, int> planted;
        std::vector<int> lost(8);
        QString table = set.header();
        for (int student = 0; student < 300; ++student) {
            QStringList typed = set.rightAnswers(student);
            const int part = random.below(8);
            const auto slips = reference::answersTo(set.questions[student][part / 4])[part % 4].slips;
            if (!slips.empty()) {
                const auto [slip, value] = slips[random.below(int(slips.size()))];
                typed[part] = fixedText(value, 2).replace('.', ',');
                ++planted[slip];
                ++lost[part];
            }
            table += QString("S%1;%2\n").arg(student).arg(typed.join(';'));
        }
        const ClassReport report(set.assignment, set.marked(table));
        std::map<Slip, int> counted;
        for (const ClassReport::SlipCount& count : report.slips) {
            counted[count.slip] = count.students;
        }
        QCOMPARE(planted.size(), 9U);
        QCOMPARE(counted, planted);
        for (int part = 0; part < 8; ++part) {
            LACUNA_NEAR(report.parts[part].success, 1 - lost[part] / 300.0, 1e-12);
        }
    }

    void oneMistakeCostsOneMark() {
        const SetClass set(1, {.topics = {Topic::Method2}});
        const double shared = reference::answersTo(set.questions[0][0])[0].right;
        const double distance = set.questions[0][0].table.itemCount() / shared * 101;
        const QString answers = QString("s0;%1;101;%2;1/(1+sqrt(%2))").arg(shared).arg(distance);
        QCOMPARE(kindsOf(set.marked(set.header() + answers).sheets[0]),
                 (std::vector{Right, Wrong, FollowsOn, FollowsOn}));
    }

    void aWrongCentreIsCarriedToTheDistanceAndThePrediction() {
        const SetClass set(1, {.topics = {Topic::Cluster}});
        const Question& question = set.questions[0][0];
        const auto right = reference::answersTo(question);
        const int nearer = right[2].right < right[3].right ? 0 : 1;
        const double mean = question.table.ofUser(question.cell->user).mean;
        QStringList typed = set.rightAnswers(0);
        typed[nearer] = "50";
        typed[2 + nearer] = exactText(right[2 + nearer].right - std::pow(mean - right[nearer].right, 2) +
                                      std::pow(mean - 50, 2));
        typed[4] = typed[1 - nearer];
        const MarkedSheet sheet = set.marked(set.header() + "s0;" + typed.join(';')).sheets[0];
        QCOMPARE(sheet.score(), 4);
        QCOMPARE(sheet.parts[4].feedback.kind, FollowsOn);
    }

    void zerosAndTooFewNamesEarnNothing() {
        const SetClass set(1, {.topics = {Topic::Product, Topic::Neighbours}});
        const QString name =
            set.questions[0][1].table.users().label(set.questions[0][1].cell->user == 0 ? 1 : 0);
        const MarkedSheet sheet = set.marked(set.header() + "s0;0;0;0;;;;;" + name).sheets[0];
        QCOMPARE(kindsOf(sheet), (std::vector{Wrong, Wrong, Wrong, Blank, Blank, Blank, Blank, Wrong}));
    }

    void anIdAndAnAddressThatDisagreeAreListed() {
        const SetClass set(2, {.topics = {Topic::Product}});
        const Marks marks =
            set.marked("id,mail,71: 1a,72: 1b,73: 1c\ns0,mail0@example.org,1\ns1,mail0@example.org,1\n");
        QVERIFY(std::ranges::any_of(marks.queries, [](const Query& query) {
            return query.line == 3 && query.problem.contains("also names");
        }));
    }

    void aLateBatchCannotWipeEarlierMarks() {
        const ScratchFolder folder;
        const QString place = folder.path("hw");
        assign(place, {}, {{"a1"}, {"b2"}});
        const auto mark = [&](const QByteArray& table) {
            markInFolder(place, readAssignment(place), readCells(folder.write("in.csv", table)));
        };
        mark("id,1a\na1,3\n");
        QVERIFY_THROWS_EXCEPTION(DataError, mark("id,1a\nb2,3\n"));
        mark("id,1a\na1,3\nb2,3\n");
        QVERIFY(folder.read("hw/report.html").contains("2 of 2"));
        QVERIFY_THROWS_EXCEPTION(UsageError, refuseMarksOver(place + "/students/m.csv", place, "in.csv"));
    }

    void whatCannotBeReadIsListedAndHasNoMark() {
        const SetClass set(4, {.topics = {Topic::Method2}, .style = {.stopsAtD = true}});
        const QStringList right = set.rightAnswers(0);
        const Marks marks = set.marked("Week 3\n\nID,Email,Q1 (a),1b. The sum,1C\n"
                                       "1,mail0@example.org,9,9,9\n2,nobody@example.org,1,1,1\n"
                                       "3,MAIL0@example.org," +
                                       right[0] + ",,no idea\n4,mail1@example.org,1,3,5,2\n");
        QCOMPARE(kindsOf(marks.sheets[0]), (std::vector{Right, Blank, Unreadable}));
        QCOMPARE(marks.sheets[1].toCheck(), 3);
        std::vector<qint64> lines;
        std::ranges::transform(marks.queries, std::back_inserter(lines), &Query::line);
        QCOMPARE(lines, (std::vector<qint64>{4, 5, 6, 7}));
        QCOMPARE(marksAsCsv(set.assignment, marks),
                 "student,name,score,out_of,to_check,1a,1b,1c\n"
                 "s0,,1,3,1,1,0,\ns1,,0,3,3,,,\ns2,,,3,0,,,\ns3,,,3,0,,,\n");
        for (const char* table : {"id,x\ns0,1", "id,1a\nzz,1", "id,1a,1A\ns0,1,2"}) {
            QVERIFY_THROWS_EXCEPTION(DataError, set.marked(table));
        }
    }

    void aLateStudentChangesNothingThatWasThere() {
        const ScratchFolder folder;
        const Student ann{"a1", "<b>Ann</b>"};
        assign(folder.path("hw"), {}, {ann});
        const QByteArray sheet = folder.read("hw/students/a1.html");
        const QByteArray key = folder.read("hw/key.csv");
        QVERIFY(sheet.contains("&lt;b&gt;Ann") && !sheet.contains("<b>Ann"));
        folder.write("hw/answers.csv", "typed in");
        QCOMPARE(assign(folder.path("hw"), {}, {{"b2"}, ann}).added, 1);
        QCOMPARE(folder.read("hw/students/a1.html"), sheet);
        QVERIFY(folder.read("hw/key.csv").startsWith(key));
        QCOMPARE(folder.read("hw/answers.csv"), "typed in");
        QVERIFY_THROWS_EXCEPTION(DataError, assign(folder.path("hw"), {.title = "Another"}, {ann}));

        assign(folder.path("again"), {}, {ann});
        QVERIFY(folder.read("again/students/a1.html") != sheet);
        QFile::remove(folder.path("again/assignment.json"));
        QVERIFY_THROWS_EXCEPTION(DataError, assign(folder.path("again"), {}, {ann}));
    }

    void aRecordMarksAsItDidWhenItWasSaved() {
        const QString saved = LACUNA_SOURCE_DIR "/tests/saved/assignment-1/";
        const Assignment assignment = readAssignment(saved);
        QFile marks(saved + "marks.csv");
        QVERIFY(marks.open(QIODevice::ReadOnly));
        QCOMPARE(marksAsCsv(assignment, markAnswers(assignment, readCells(saved + "answers.csv"))),
                 marks.readAll());
    }

    void aDamagedOrLaterRecordIsRefused() {
        const QByteArray record = assignmentAsJson(SetClass(2, {}).assignment);
        QCOMPARE(assignmentAsJson(assignmentFromJson(record)), record);
        for (const QByteArray& bytes :
             {record.chopped(9), QByteArray(record).replace("\"format\":1", "\"format\":2"),
              QByteArray(record).replace("\"root\"", "\"rot\""), QByteArray("[]")}) {
            QVERIFY_THROWS_EXCEPTION(DataError, assignmentFromJson(bytes));
        }
    }
};

LACUNA_TEST(AssignmentsTest)

} // namespace lacuna::test

#include "assignments_test.moc"
