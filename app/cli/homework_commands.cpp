#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/progress_line.h"
#include "model/core/error.h"
#include "model/io/write.h"
#include "model/methods/presets.h"
#include "model/rendering/plain_text.h"
#include "model/teaching/assignments/assignment_folder.h"
#include "model/teaching/assignments/marking_files.h"
#include "model/teaching/exercises/worksheet.h"

namespace lacuna {
namespace {

Option encodingOption() {
    return {"encoding", "NAME", "The file's encoding, such as windows-1252, if it is not UTF-8"};
}

void runAssign(const Arguments& arguments) {
    const QString folder = arguments.required("output");
    if (!arguments.file()) {
        throw UsageError("Name a roster: any table with a column of student ids.");
    }
    // Late students need none of the options again.
    AssignmentPlan plan = holdsAssignment(folder) ? readAssignment(folder).plan : AssignmentPlan();
    plan.title = arguments.has("title") ? arguments.text("title").simplified() : plan.title;
    plan.topics = arguments.has("topics") ? topicsNamed(arguments.texts("topics")) : plan.topics;
    plan.style.preset = arguments.has("preset") ? arguments.text("preset") : plan.style.preset;
    plan.style.stopsAtD = plan.style.stopsAtD || arguments.has("stop-at-d");
    const Roster roster =
        rosterFrom(readCells(*arguments.file(), arguments.text("encoding")), arguments.text("id-column"));
    for (const QString& note : roster.notes) {
        printNote(arguments, note);
    }
    const Assigned assigned =
        assign(folder, plan, roster.students, {}, ProgressLine("Making sheets").progress());
    printReport(arguments,
                {{{"added", assigned.added}, {"students", assigned.students}, {"out_of", assigned.marks}},
                 assigned.summary() + " Hand out only what is in " + folder + "/students.\n"});
}

QJsonObject marksJson(const Assignment& assignment, const Marks& marks, const ClassReport& report) {
    QJsonArray students;
    for (const MarkedSheet& sheet : marks.sheets) {
        students << QJsonObject{{"id", assignment.sheets[students.size()].student.id},
                                {"score", sheet.score()},
                                {"out_of", int(report.parts.size())},
                                {"handed_in", sheet.handedIn()},
                                {"to_check", sheet.toCheck()}};
    }
    QJsonArray slips;
    for (const ClassReport::SlipCount& count : report.slips) {
        const Choice& slip = slipChoices()[int(count.slip)];
        slips << QJsonObject{{"name", slip.name},
                             {"label", slip.label},
                             {"count", count.answers},
                             {"students", count.students},
                             {"shared", count.shared}};
    }
    QJsonArray parts;
    for (const auto& [label, success] : report.parts) {
        parts << QJsonObject{{"name", label}, {"success", success}};
    }
    QJsonArray queries;
    for (const auto& [line, student, part, problem] : report.queries) {
        queries << QJsonObject{{"line", line}, {"id", student}, {"part", part}, {"problem", problem}};
    }
    return {{"students", students}, {"slips", slips}, {"parts", parts}, {"queries", queries}};
}

void runMark(const Arguments& arguments) {
    const QStringList files = arguments.files();
    if (files.size() != 2) {
        throw UsageError("Name the assignment's folder, and then the table of answers.");
    }
    const QString output = csvPath(outputPath(arguments));
    refuseMarksOver(output, files[0], files[1]);
    const Assignment assignment = readAssignment(files[0]);
    const Marks marks = markInFolder(files[0], assignment, readCells(files[1], arguments.text("encoding")),
                                     ProgressLine("Marking").progress());
    const ClassReport report(assignment, marks);
    if (arguments.has("output")) {
        writeCsv(output, marksAsCsv(assignment, marks));
    }
    if (arguments.has("output") && output == "-") {
        printNote(arguments, toText(report.article()));
    } else {
        printReport(arguments, {marksJson(assignment, marks, report), toText(report.article())});
    }
    printNote(arguments,
              QString("The feedback is in %1/feedback, and the report in %1/report.html.").arg(files[0]));
}

} // namespace

Command assignCommand() {
    Option preset{"preset", "NAME", "The conventions of the questions about neighbours (default: lecture)"};
    for (const Preset& known : allPresets()) {
        preset.choices.push_back({known.name, known.label, known.label});
    }
    return {
        "assign",
        {"ROSTER -o DIR [options]"},
        "Homework, with a different sheet for each student. DIR also gets a form for the answers, the key, "
        "question "
        "banks for Moodle and Canvas, and your own record. Run it again to add late students: no sheet is "
        "ever replaced.",
        {reportOptions({{"output", "DIR", "The assignment's folder", {}, "o"},
                        {"title", "TEXT", "The heading of each sheet"},
                        {"topics", "NAME,...", "A question on each (default: method1,method2,user-based)",
                         topicChoices()},
                        preset,
                        {"stop-at-d", {}, "End the questions on Methods 1 and 2 at D, with no similarity"},
                        {"id-column", "COLUMN", "The roster's column of ids, by heading or number"},
                        encodingOption()})},
        runAssign,
        false};
}

Command markCommand() {
    return {"mark",
            {"DIR ANSWERS [-o MARKS.csv] [options]"},
            "Marks for an assignment, and what the class got wrong. It writes each student's feedback and a "
            "report in "
            "DIR, and lists whatever it cannot read.",
            {reportOptions({outputOption("Write the marks to this CSV file"), encodingOption()})},
            runMark,
            false};
}

} // namespace lacuna
