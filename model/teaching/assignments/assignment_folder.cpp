#include "model/teaching/assignments/assignment_folder.h"

#include "model/core/error.h"
#include "model/core/parallel.h"
#include "model/core/text.h"
#include "model/io/bytes/archive_reader.h"
#include "model/io/bytes/open_file.h"
#include "model/io/write.h"
#include "model/rendering/html.h"
#include "model/teaching/assignments/assignment_json.h"
#include "model/teaching/assignments/banks.h"
#include "model/teaching/exercises/worksheet.h"

#include <QDir>

namespace lacuna {
namespace {

using NamedBytes = std::vector<std::pair<QString, QByteArray>>;

const QString recordFile = "assignment.json";

Article sheetArticle(const AssignmentPlan& plan, const Student& student,
                     const std::vector<Question>& questions) {
    const QString title = sheetTitle(plan, student);
    Article sheet{
        title,
        {Heading{Heading::Level::Title, title},
         Paragraph{"These numbers are yours alone. A dash is a missing rating. Give your answers to two "
                   "decimals, or as fractions, under the labels 1a, 1b and so on."}}};
    for (int place = 0; place < std::ssize(questions); ++place) {
        const Question& question = questions[place];
        // Not every browser prints a footer, so each question bears the id too.
        sheet.blocks.emplace_back(Heading{
            Heading::Level::Section, QString("%1 (%2, for %3)")
                                         .arg(questionTitle(question, place + 1),
                                              countText(std::ssize(question.parts), "mark"), student.id)});
        sheet.add(statementOf(question));
        for (int part = 0; part < std::ssize(question.parts); ++part) {
            sheet.blocks.emplace_back(Blank{
                QString("%1. %2 [1\u00a0mark]").arg(partLabel(place, part), question.parts[part].prompt)});
        }
    }
    return sheet;
}

/// A row for each of these sheets, with its right answers or with blanks.
QByteArray answerRows(std::span<const Sheet> sheets, bool filled) {
    QByteArray rows;
    for (const Sheet& sheet : sheets) {
        rows += csvField(sheet.student.id);
        for (const SetQuestion& set : sheet.questions) {
            for (const PartKey& part : set.key.parts) {
                rows += ',' + (!filled           ? QByteArray()
                               : part.isChoice() ? csvField(part.text())
                                                 : shortText(part.answer.value, 4).toUtf8());
            }
        }
        rows += '\n';
    }
    return rows;
}

void refuseToReplace(const QDir& folder, const QStringList& names) {
    for (const QString& name : names) {
        if (folder.exists(name)) {
            throw DataError(
                QString("%1 is there already, and is not this assignment's. Choose another folder.")
                    .arg(folder.filePath(name)));
        }
    }
}

/// Late students join the form only while it is as we wrote it. Once it has been typed in, it is the
/// lecturer's.
void writeForms(const QDir& folder, const Assignment& assignment, std::size_t earlier) {
    const QByteArray header = "student," + assignment.partLabels().join(',').toUtf8() + '\n';
    const QString form = folder.filePath("answers.csv");
    if (!QFileInfo::exists(form) ||
        QString::fromUtf8(readWhole(*openFile(form))).remove(QChar::ByteOrderMark).toUtf8() ==
            header + answerRows(std::span(assignment.sheets).first(earlier), false)) {
        writeCsv(form, header + answerRows(assignment.sheets, false));
    }
    writeCsv(folder.filePath("key.csv"), header + answerRows(assignment.sheets, true));
}

} // namespace

QString Assigned::summary() const {
    return added == 0 ? QString("All %1 have a sheet already, so nothing was changed.")
                            .arg(countText(students, "student"))
           : added == students
               ? QString("Wrote %1, each of %2.").arg(countText(added, "sheet"), countText(marks, "mark"))
               : QString("Added %1. The other %2 are unchanged.")
                     .arg(countText(added, "sheet"), countText(students - added));
}

bool holdsAssignment(const QString& folder) {
    return QFileInfo(QDir(folder).filePath(recordFile)).isFile();
}

Assignment readAssignment(const QString& folder) {
    if (!holdsAssignment(folder)) {
        throw DataError(QString("%1 is no assignment's folder: it has no %2.").arg(folder, recordFile));
    }
    try {
        return assignmentFromJson(readWhole(*openFile(QDir(folder).filePath(recordFile))));
    } catch (const Error& error) {
        throw DataError(recordFile + ": " + error.message());
    }
}

Assigned assign(const QString& folder, const AssignmentPlan& plan, const std::vector<Student>& students,
                const std::optional<SheetFormat>& alsoAs, const Progress& progress) {
    const QDir place(folder);
    Assignment assignment = newAssignment(plan);
    if (holdsAssignment(folder)) {
        const AssignmentPlan asked = assignment.plan;
        assignment = readAssignment(folder);
        if (assignment.plan != asked) {
            throw DataError(QString("%1 holds another assignment, \"%2\". Choose a new folder.")
                                .arg(folder, assignment.plan.title));
        }
    } else {
        refuseToReplace(place, {"students", "answers.csv", "key.csv", "moodle.xml", "canvas.zip"});
    }
    const std::size_t earlier = assignment.sheets.size();
    const auto questions = addStudents(assignment, students, progress.part(0, 0.5));
    const std::size_t forms = alsoAs ? 2 : 1;
    NamedBytes sheets(questions.size() * forms);
    std::atomic<int> made = 0;
    parallelFor(int(questions.size()), [&](int index) {
        const Student& student = assignment.sheets[earlier + index].student;
        const Article sheet = sheetArticle(assignment.plan, student, questions[index]);
        sheets[index * forms] = {fileNameOf(student) + ".html", toHtml(sheet).toUtf8()};
        if (alsoAs) {
            sheets[index * forms + 1] = {fileNameOf(student) + '.' + alsoAs->suffix, alsoAs->render(sheet)};
        }
        progress.report(0.5 + 0.4 * ++made / double(questions.size()));
    });
    if (!questions.empty()) {
        const auto variants =
            std::span(questions).first(std::min<std::size_t>(questions.size(), mostVariantsInBank));
        const NamedBytes banks = earlier > 0 ? NamedBytes()
                                             : NamedBytes{{"moodle.xml", moodleBank(plan, variants)},
                                                          {"canvas.zip", canvasBank(plan, variants)}};
        const QByteArray record = assignmentAsJson(assignment);
        // From here on it cannot be cancelled. The record comes last, so that it names no sheet that was not
        // written.
        progress.check();
        writeFilesIn(place.filePath("students"), sheets);
        writeFilesIn(folder, banks);
        writeForms(place, assignment, earlier);
        writeFile(place.filePath(recordFile), record);
    }
    return {int(questions.size()), int(assignment.sheets.size()), int(assignment.partLabels().size())};
}

QString sheetTitle(const AssignmentPlan& plan, const Student& student) {
    return plan.title + ": " +
           (student.name.isEmpty() ? student.id : QString("%1 (%2)").arg(student.name, student.id));
}

void writeFilesIn(const QString& folder, const NamedBytes& files) {
    if (!QDir().mkpath(folder)) {
        throw DataError(QString("The folder %1 could not be made.").arg(folder));
    }
    parallelFor(int(files.size()),
                [&](int file) { writeFile(folder + '/' + files[file].first, files[file].second); });
}

} // namespace lacuna
