#include "views/practice/worksheet_dialog.h"

#include "model/io/write.h"
#include "model/rendering/html.h"
#include "model/rendering/latex.h"
#include "views/look/labels.h"
#include "views/look/theme.h"
#include "views/page/prompts.h"
#include "views/working/pdf.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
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
    : QDialog(parent), open_(open), job_(new Job(background, this)), count_(new QSpinBox),
      seed_(new QSpinBox), table_(new QComboBox), format_(new QComboBox),
      status_(paragraphLabel(tr("The worked solutions go in a second file, beside the questions."),
                             TextRole::Body, ColourRole::Muted)),
      problem_(paragraphLabel({}, TextRole::Body, ColourRole::Bad)) {
    setWindowTitle(tr("Make worksheets"));
    setObjectName("worksheetDialog");
    count_->setObjectName("worksheetCount");
    count_->setRange(1, WorksheetPlan::mostVariants);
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
    status_->setObjectName("worksheetStatus");
    problem_->setObjectName("worksheetProblem");

    auto* form = new QFormLayout(this);
    form->setContentsMargins(scaled(16), scaled(16), scaled(16), scaled(12));
    form->setSpacing(scaled(12));
    form->addRow(tr("&Variants"), count_);
    form->addRow(tr("S&eed"), seed_);
    form->addRow(tr("&Table"), table_);
    auto* topics = new QGridLayout;
    topics->setHorizontalSpacing(scaled(20));
    topics->setVerticalSpacing(scaled(6));
    for (const Topic topic : allTopics()) {
        auto* box = new QCheckBox(labelOf(topic));
        box->setObjectName(nameOf(topic));
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, [this] { save_->setEnabled(!plan().topics.empty()); });
        topics->addWidget(box, int(topic) % 5, int(topic) / 5);
        topics_ << box;
    }
    form->addRow(tr("Questions"), topics);
    form->addRow(tr("&Format"), format_);
    form->addRow(status_);
    form->addRow(problem_);
    problem_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    save_ = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    save_->setObjectName("worksheetSave");
    form->addRow(buttons);
    save_->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &WorksheetDialog::askWhere);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(job_, &Job::stateChanged, this, &WorksheetDialog::showState);
}

WorksheetPlan WorksheetDialog::plan() const {
    WorksheetPlan plan{seed_->value(), count_->value()};
    std::erase_if(plan.topics, [this](Topic topic) { return !topics_[int(topic)]->isChecked(); });
    if (table_->currentIndex() == 1) {
        plan.table = open_;
    }
    return plan;
}

QString WorksheetDialog::suffix() const {
    return format_->currentData().toString();
}

void WorksheetDialog::askWhere() {
    const auto take = [this](const QString& path) {
        format_->setCurrentIndex(format_->findData(QFileInfo(path).suffix().toLower()));
        if (QFileInfo::exists(solutionsPathFor(path))) {
            askToReplaceSolutions(path);
        } else {
            save(path);
        }
    };
    QStringList suffixes;
    for (int place = 0; place < format_->count(); ++place) {
        suffixes << format_->itemData(place).toString();
    }
    askFileToWrite(this, tr("Save the questions"),
                   QString("worksheet-%1.%2").arg(seed_->value()).arg(suffix()),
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
            status_->setText(
                tr("Saved %1 and %2.")
                    .arg(QFileInfo(saved).fileName(), QFileInfo(solutionsPathFor(saved)).fileName()));
            fitHeight();
        });
}

void WorksheetDialog::showState() {
    switch (job_->state()) {
    case Job::State::Running: status_->setText(tr("Writing…")); break;
    case Job::State::Failed: problem_->setText(job_->failure()); break;
    case Job::State::Cancelled: status_->setText(tr("Stopped.")); break;
    case Job::State::Done: break;
    }
    const bool failed = job_->state() == Job::State::Failed;
    status_->setVisible(!failed);
    problem_->setVisible(failed);
    fitHeight();
}

/// Qt would squeeze the rows above a message that wraps, rather than make the dialog taller.
void WorksheetDialog::fitHeight() {
    layout()->activate();
    resize(width(), heightForWidth(width()));
}

} // namespace lacuna
