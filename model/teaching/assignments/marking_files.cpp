#include "model/teaching/assignments/marking_files.h"

#include "model/core/error.h"
#include "model/core/parallel.h"
#include "model/core/text.h"
#include "model/io/paths.h"
#include "model/io/write.h"
#include "model/rendering/html.h"
#include "model/teaching/assignments/assignment_folder.h"
#include "model/teaching/exercises/worksheet.h"

#include <QFileInfo>

namespace lacuna {
namespace {

void refuseToDropAnyone(const QString& folder, const Assignment& assignment, const Marks& marks) {
    QStringList dropped;
    for (std::size_t place = 0; place < marks.sheets.size(); ++place) {
        const Student& student = assignment.sheets[place].student;
        if (!marks.sheets[place].handedIn() &&
            QFileInfo::exists(folder + "/feedback/" + fileNameOf(student) + ".html")) {
            dropped << student.id;
        }
    }
    if (!dropped.isEmpty()) {
        throw DataError(QString("These answers lack %1 marked before, such as %2. Put everyone's answers in "
                                "one table, or to start afresh "
                                "delete %3/feedback.")
                            .arg(countText(dropped.size(), "student"), dropped.first(), folder));
    }
}

/// The marks as a table, and under it a comment on each part that is not simply right.
Article marksArticle(const AnswerKey& key, int question, std::span<const MarkedPart> marked) {
    using enum Feedback::Kind;
    Listing listing{{"Part", "You gave", "Answer", "Mark"}};
    Article comments;
    for (int part = 0; part < std::ssize(key.parts); ++part) {
        const Feedback& feedback = marked[part].feedback;
        const bool unread = feedback.kind == Unreadable;
        listing.rows.push_back(
            {{partLabel(question, part)},
             {marked[part].typed.left(80)},
             {key.parts[part].text()},
             {unread ? "?" : QString::number(int(feedback.earnsTheMark())), Listing::Emphasis::Strong}});
        if (feedback.kind != Right) {
            comments.blocks.emplace_back(
                Paragraph{partLabel(question, part) + ". " +
                          (unread ? "This could not be read. Your lecturer will mark it."
                                  : feedback.message.simplified())});
        }
    }
    Article marks;
    marks.add(listing, 0);
    marks.add(comments);
    return marks;
}

Article feedbackOn(const Assignment& assignment, const Sheet& sheet, const MarkedSheet& marked,
                   const Progress& progress) {
    constexpr int decimals = 2;
    const QString title = sheetTitle(assignment.plan, sheet.student);
    Article page{title,
                 {Heading{Heading::Level::Title, title},
                  Headline{QString::number(marked.score()), QString("out of %1").arg(marked.parts.size())}}};
    std::span<const MarkedPart> left = marked.parts;
    for (int place = 0; place < std::ssize(sheet.questions); ++place) {
        const AnswerKey& key = sheet.questions[place].key;
        const std::optional<Question> question = questionAgain(assignment, sheet, place, progress);
        page.blocks.emplace_back(
            Heading{Heading::Level::Section, questionTitle({assignment.plan.topics[place]}, place + 1)});
        page.add(question ? statementOf(*question) : Article());
        page.add(marksArticle(key, place, left));
        left = left.subspan(key.parts.size());
        // The key's own sums serve once the question can no longer be made again.
        Step sums{"Work out each part"};
        for (const PartKey& part : key.parts) {
            sums.lines.emplace_back(part.isChoice() ? Line(Paragraph{"Neighbours: " + part.text()})
                                                    : part.answer);
        }
        page.add(stepsArticle(question ? question->solution.steps : std::vector{sums}, decimals));
    }
    return page;
}

} // namespace

QByteArray marksAsCsv(const Assignment& assignment, const Marks& marks) {
    const QStringList labels = assignment.partLabels();
    QByteArray csv = "student,name,score,out_of,to_check," + labels.join(',').toUtf8() + '\n';
    for (std::size_t place = 0; place < marks.sheets.size(); ++place) {
        const MarkedSheet& sheet = marks.sheets[place];
        const Student& student = assignment.sheets[place].student;
        QByteArrayList fields{csvField(student.id), csvField(student.name),
                              sheet.handedIn() ? QByteArray::number(sheet.score()) : "",
                              QByteArray::number(labels.size()), QByteArray::number(sheet.toCheck())};
        for (int part = 0; part < labels.size(); ++part) {
            const bool marked =
                sheet.handedIn() && sheet.parts[part].feedback.kind != Feedback::Kind::Unreadable;
            fields << (!marked ? "" : sheet.parts[part].feedback.earnsTheMark() ? "1" : "0");
        }
        csv += fields.join(',') + '\n';
    }
    return csv;
}

void refuseMarksOver(const QString& path, const QString& folder, const QString& answers) {
    if (isSameFile(QFileInfo(path).path(), folder + "/students") && path != "-") {
        throw UsageError("That folder is for handing out. Send the marks somewhere else.");
    }
    for (const QString& kept :
         {answers, folder + "/answers.csv", folder + "/key.csv", folder + "/assignment.json"}) {
        if (path != "-" && isSameFile(path, kept)) {
            throw UsageError(QString("That would replace %1. Send the marks to another file.").arg(kept));
        }
    }
}

Marks markInFolder(const QString& folder, const Assignment& assignment, const std::vector<TextRow>& answers,
                   const Progress& progress) {
    Marks marks = markAnswers(assignment, answers, progress.silent());
    refuseToDropAnyone(folder, assignment, marks);
    std::vector<std::pair<QString, QByteArray>> pages(marks.sheets.size());
    std::atomic<int> made = 0;
    parallelFor(int(pages.size()), [&](int place) {
        if (const Sheet& sheet = assignment.sheets[place]; marks.sheets[place].handedIn()) {
            pages[place] = {fileNameOf(sheet.student) + ".html",
                            toHtml(feedbackOn(assignment, sheet, marks.sheets[place], progress)).toUtf8()};
        }
        progress.report(0.9 * ++made / double(pages.size()));
    });
    std::erase_if(pages, [](const auto& page) { return page.first.isEmpty(); });
    writeFilesIn(folder + "/feedback", pages);
    const ClassReport report(assignment, marks);
    const QByteArray figure = report.figureAsSvg();
    writeFilesIn(folder,
                 {{"report.svg", figure},
                  {"report.html", htmlPage(report.title, htmlOf(report.article()) + figure).toUtf8()}});
    return marks;
}

} // namespace lacuna
