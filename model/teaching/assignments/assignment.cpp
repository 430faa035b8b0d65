#include "model/teaching/assignments/assignment.h"

#include "model/core/error.h"
#include "model/core/parallel.h"
#include "model/core/text.h"
#include "model/methods/presets.h"
#include "model/rendering/plain_text.h"
#include "model/teaching/assignments/banks.h"
#include "model/teaching/exercises/worksheet.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QSet>
#include <QtEndian>

namespace lacuna {
namespace {

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

Question drawnQuestion(const Assignment& assignment, const Student& student, int question, int draw,
                       const Progress& progress) {
    const QByteArray digest = digestOf(
        assignment.secret + QString("%1/%2/").arg(question).arg(draw).toUtf8() + student.id.toUtf8());
    return makeHomeworkQuestion(assignment.plan.topics[question], assignment.plan.style,
                                qFromBigEndian<quint64>(digest.constData()), progress);
}

QString fingerprintOf(const Question& question) {
    return digestOf(toText(statementOf(question)).toUtf8()).left(8).toHex();
}

} // namespace

QString partLabel(int question, int part) {
    return QString::number(question + 1) + QChar('a' + part);
}

QStringList Assignment::partLabels() const {
    QStringList labels;
    for (int question = 0; question < std::ssize(plan.topics); ++question) {
        for (int part = 0; part < std::ssize(sheets.at(0).questions[question].key.parts); ++part) {
            labels << partLabel(question, part);
        }
    }
    return labels;
}

Assignment newAssignment(const AssignmentPlan& plan) {
    constexpr int mostQuestions = 10;
    constexpr int longestTitle = 100;
    if (plan.topics.empty() || std::ssize(plan.topics) > mostQuestions || plan.title.isEmpty() ||
        plan.title.size() > longestTitle) {
        throw UsageError(
            QString("An assignment needs from 1 to %1 topics, and a title of 1 to %2 characters.")
                .arg(mostQuestions)
                .arg(longestTitle));
    }
    std::array<quint32, 8> secret{};
    QRandomGenerator::system()->generate(secret.begin(), secret.end());
    Assignment assignment{plan, QByteArray(reinterpret_cast<const char*>(secret.data()), sizeof(secret))};
    assignment.plan.style.preset = presetNamed(plan.style.preset).name;
    return assignment;
}

std::vector<std::vector<Question>> addStudents(Assignment& assignment, const std::vector<Student>& students,
                                               const Progress& progress) {
    QSet<QString> ids;
    QSet<QString> taken;
    for (const Sheet& sheet : assignment.sheets) {
        ids << comparableId(sheet.student.id);
        std::ranges::for_each(sheet.questions, [&](const SetQuestion& set) { taken << set.fingerprint; });
    }
    const int topics = int(assignment.plan.topics.size());
    std::vector<Sheet> sheets;
    for (const Student& student : students) {
        if (!ids.contains(comparableId(student.id))) {
            sheets.push_back({student, std::vector<SetQuestion>(topics)});
        }
    }
    if (assignment.sheets.size() + sheets.size() > mostStudents) {
        throw DataError(QString("An assignment has at most %1.").arg(countText(mostStudents, "student")));
    }
    std::vector questions(sheets.size(), std::vector<Question>(topics));
    const auto draw = [&](int at, int number) {
        const auto [sheet, place] = std::div(at, topics);
        Question& question = questions[sheet][place] =
            drawnQuestion(assignment, sheets[sheet].student, place, number, progress);
        sheets[sheet].questions[place] = {number, fingerprintOf(question), keyOf(question)};
        if (sheet >= mostVariantsInBank) {
            question.solution = {};
        }
    };
    const int count = int(sheets.size()) * topics;
    std::atomic<int> made = 0;
    parallelFor(count, [&](int at) {
        draw(at, 0);
        progress.report(double(++made) / count);
    });
    for (int at = 0; at < count; ++at) {
        const SetQuestion& set = sheets[at / topics].questions[at % topics];
        while (taken.contains(set.fingerprint)) {
            draw(at, set.draw + 1);
        }
        taken << set.fingerprint;
    }
    std::ranges::move(sheets, std::back_inserter(assignment.sheets));
    return questions;
}

std::optional<Question> questionAgain(const Assignment& assignment, const Sheet& sheet, int question,
                                      const Progress& progress) {
    const SetQuestion& set = sheet.questions[question];
    Question again = drawnQuestion(assignment, sheet.student, question, set.draw, progress);
    return fingerprintOf(again) == set.fingerprint ? std::optional(std::move(again)) : std::nullopt;
}

} // namespace lacuna
