#include "views/practice/worksheet_dialog.h"

#include "model/io/write.h"
#include "model/rendering/html.h"
#include "model/rendering/latex.h"
#include "model/teaching/web/practice_web_page.h"
#include "views/page/prompts.h"
#include "views/working/pdf.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace lacuna {
namespace {

QString solutionsPathFor(const QString& path) {
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + "-solutions." + file.suffix());
}

} // namespace

WorksheetDialog::WorksheetDialog(Background& background, const Ratings& open, QWidget* parent)
    : TaskDialog("worksheet", background, parent), open_(open), count_(new QSpinBox), seed_(new QSpinBox),
      table_(new QComboBox), format_(new QComboBox) {
    setWindowTitle(tr("Make worksheets"));
    count_->setObjectName("worksheetCount");
    // A spin box drops any digit that would pass its limit, so too many are refused in words instead.
    count_->setRange(1, std::numeric_limits<int>::max());
    seed_->setObjectName("worksheetSeed");
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(1);
    seed_->setToolTip(tr("The same seed gives the same sheets"));
    table_->setObjectName("worksheetTable");
    table_->addItems({tr("A fresh one for each question"), tr("The open table")});
    format_->setObjectName("worksheetFormat");
    format_->addItem("PDF", "pdf");
    format_->addItem("HTML", "html");
    format_->addItem("LaTeX", "tex");
    format_->addItem(tr("A web page that marks itself"), "html");

    form_->addRow(tr("&Variants"), count_);
    form_->addRow(tr("S&eed"), seed_);
    form_->addRow(tr("&Table"), table_);
    addTopics();
    setTopics(allTopics());
    form_->addRow(tr("&Format"), format_);
    addButtons(tr("A printed sheet's worked solutions go in a second file, beside the questions."),
               tr("&Save…"), [this] { askWhere(); });
}

WorksheetPlan WorksheetDialog::plan() const {
    return {seed_->value(), count_->value(), topics(),
            table_->currentIndex() == 1 ? std::optional(open_) : std::nullopt};
}

bool WorksheetDialog::marksItself() const {
    return format_->currentIndex() == format_->count() - 1;
}

QString WorksheetDialog::suffix() const {
    return format_->currentData().toString();
}

void WorksheetDialog::askWhere() {
    const auto take = [this](const QString& path) {
        if (const QString typed = QFileInfo(path).suffix().toLower(); typed != suffix()) {
            format_->setCurrentIndex(format_->findData(typed));
        }
        if (!marksItself() && QFileInfo::exists(solutionsPathFor(path))) {
            askToReplaceSolutions(path);
        } else {
            save(path);
        }
    };
    QStringList suffixes;
    for (int place = 0; place < format_->count(); ++place) {
        suffixes << format_->itemData(place).toString();
    }
    askFileToWrite(this, tr("Save the questions"), "worksheets." + suffix(),
                   QString("%1 (*.%2)").arg(format_->currentText(), suffix()), take, suffixes);
}

void WorksheetDialog::askToReplaceSolutions(const QString& path) {
    auto* question = new QMessageBox(
        QMessageBox::Question, windowTitle(),
        tr("The solutions go in %1, which already exists.").arg(QFileInfo(solutionsPathFor(path)).fileName()),
        QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);

    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->addButton(tr("&Replace"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, path] { save(path); });
    question->open();
}

void WorksheetDialog::save(const QString& path) {
    if (marksItself()) {
        return job_->start(
            [plan = plan(), path](const Progress& progress) {
                writeFile(path, practiceWebPage(plan, progress).toUtf8());
                return QFileInfo(path).fileName();
            },
            [this](const QString& name) { showStatus(tr("Saved %1.").arg(name)); });
    }
    job_->start(
        [plan = plan(), suffix = suffix(), font = font(), path](const Progress& progress) {
            const auto rendered = [&](const Article& article, const Progress& stage) {
                return suffix == "pdf" ? toPdf(article, font, stage)
                                       : (suffix == "tex" ? toLatex : toHtml)(article).toUtf8();
            };
            const Worksheet sheet = makeWorksheet(plan, progress.stage(0, 3));
            const QByteArray questions = rendered(sheet.questions, progress.stage(1, 3));
            const QByteArray solutions = rendered(sheet.solutions, progress.stage(2, 3));
            progress.check();
            writeFile(path, questions);
            writeFile(solutionsPathFor(path), solutions);
            return path;
        },
        [this](const QString& saved) {
            showStatus(tr("Saved %1 and %2.")
                           .arg(QFileInfo(saved).fileName(), QFileInfo(solutionsPathFor(saved)).fileName()));
        });
}

} // namespace lacuna
