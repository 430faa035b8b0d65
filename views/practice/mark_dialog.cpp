#include "views/practice/mark_dialog.h"

#include "model/core/error.h"
#include "model/io/write.h"
#include "model/teaching/assignments/assignment_folder.h"
#include "model/teaching/assignments/marking_files.h"
#include "views/look/theme.h"
#include "views/page/prompts.h"
#include "views/working/article_scroller.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace lacuna {

MarkDialog::MarkDialog(Background& background, QWidget* parent)
    : TaskDialog("mark", background, parent), folder_(addPath(tr("&Folder"), "markFolder", true)),
      answers_(addPath(tr("&Answers"), "markAnswers", false)), report_(new ArticleScroller) {
    setWindowTitle(tr("Mark homework"));
    folder_->setPlaceholderText(tr("The assignment's folder"));
    answers_->setPlaceholderText(tr("The filled form, or a form's export"));
    report_->view().setObjectName("markReport");
    report_->setAccessibleName(tr("The report on the class"));
    report_->setMinimumSize(scaled(720), scaled(340));
    report_->view().setArticle({{}, {Paragraph{tr("The report on the class will be shown here.")}}});
    form_->addRow(report_);
    addButtons(tr("Each student's feedback, a report and its figure go in the assignment's folder."),
               tr("&Mark"), [this] { start(); });
    save_ = buttons_->addButton(tr("&Save the marks…"), QDialogButtonBox::ActionRole);
    save_->setObjectName("markSave");
    save_->setEnabled(false);
    connect(save_, &QPushButton::clicked, this, &MarkDialog::askToSaveMarks);
}

void MarkDialog::start() {
    struct Marked {
        QByteArray csv;
        Article report;
    };
    save_->setEnabled(false);
    report_->view().setArticle({});
    const QString folder = folder_->text();
    const QString answers = answers_->text();
    job_->start(
        [folder, answers](const Progress& progress) {
            if (folder.isEmpty() || answers.isEmpty() || answers == "-") {
                throw UsageError(tr("Choose the assignment's folder and the answers."));
            }
            const Assignment assignment = readAssignment(folder);
            const Marks marks = markInFolder(folder, assignment, readCells(answers), progress);
            // The window would stall on thousands of lines. The file has them all.
            constexpr std::size_t mostQueries = 100;
            ClassReport report(assignment, marks);
            report.queries.resize(std::min(mostQueries, report.queries.size()));
            return Marked{marksAsCsv(assignment, marks), report.article()};
        },
        [this, folder, answers](const Marked& marked) {
            writeMarks_ = [folder, answers, csv = marked.csv](const QString& path) {
                refuseMarksOver(path, folder, answers);
                writeCsv(path, csv);
            };
            report_->view().setArticle(marked.report);
            save_->setEnabled(true);
            save_->setFocus();
            showStatus(tr("The folder now has each student's feedback, the whole report as report.html, and "
                          "its figure for a slide as report.svg."));
        });
}

void MarkDialog::askToSaveMarks() {
    askFileToWrite(this, tr("Save the marks"), folder_->text() + "/marks.csv", tr("CSV files (*.csv)"),
                   [this](const QString& path) {
                       job_->start(
                           [write = writeMarks_, path](const Progress&) {
                               write(path);
                               return QFileInfo(path).fileName();
                           },
                           [this](const QString& name) { showStatus(tr("Saved %1.").arg(name)); });
                   });
}

} // namespace lacuna
