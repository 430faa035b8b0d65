#include "views/practice/task_dialog.h"

#include "views/look/labels.h"
#include "views/look/long_names.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace lacuna {

TaskDialog::TaskDialog(const QString& name, Background& background, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout(this)), job_(new Job(background, this)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Close)), name_(name),
      status_(paragraphLabel({}, TextRole::Body, ColourRole::Muted)),
      problem_(paragraphLabel({}, TextRole::Body, ColourRole::Bad)) {
    setObjectName(name + "Dialog");
    setAttribute(Qt::WA_DeleteOnClose);
    status_->setObjectName(name + "Status");
    problem_->setObjectName(name + "Problem");
    form_->setContentsMargins(scaled(16), scaled(16), scaled(16), scaled(12));
    form_->setSpacing(scaled(12));
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(job_, &Job::stateChanged, this, &TaskDialog::showState);
}

QPushButton* TaskDialog::addButtons(const QString& status, const QString& action,
                                    const std::function<void()>& act) {
    status_->setText(status);
    form_->addRow(status_);
    form_->addRow(problem_);
    problem_->hide();
    QPushButton* button = buttons_->addButton(action, QDialogButtonBox::AcceptRole);
    button->setObjectName(name_ + "Start");
    form_->addRow(buttons_);
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this, act);
    connect(job_, &Job::stateChanged, button,
            [button](Job::State state) { button->setDisabled(state == Job::State::Running); });
    return button;
}

QLineEdit* TaskDialog::addPath(const QString& label, const QString& name, bool ofFolder) {
    auto* path = new QLineEdit;
    path->setObjectName(name);
    path->setMinimumWidth(scaled(320));
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this, path, ofFolder] {
        auto* dialog = new QFileDialog(this, path->placeholderText(), path->text());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(ofFolder ? QFileDialog::Directory : QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, path, &QLineEdit::setText);
        dialog->open();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(path, 1);
    row->addWidget(browse);
    auto* heading = new QLabel(label);
    heading->setBuddy(path);
    form_->addRow(heading, row);
    return path;
}

void TaskDialog::addTopics() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(scaled(20));
    grid->setVerticalSpacing(scaled(6));
    const int rows = (int(allTopics().size()) + 1) / 2;
    for (const Topic topic : allTopics()) {
        topics_ << new QCheckBox(labelOf(topic));
        topics_.last()->setObjectName(nameOf(topic));
        grid->addWidget(topics_.last(), int(topic) % rows, int(topic) / rows);
    }
    form_->addRow(tr("Questions"), grid);
}

void TaskDialog::setTopics(const std::vector<Topic>& topics) {
    for (const Topic topic : allTopics()) {
        topics_[int(topic)]->setChecked(std::ranges::count(topics, topic) > 0);
    }
}

std::vector<Topic> TaskDialog::topics() const {
    std::vector<Topic> ticked = allTopics();
    std::erase_if(ticked, [this](Topic topic) { return !topics_[int(topic)]->isChecked(); });
    return ticked;
}

void TaskDialog::showStatus(const QString& text) {
    status_->setText(breakable(text));
    fitHeight();
}

void TaskDialog::showState() {
    switch (job_->state()) {
    case Job::State::Running: status_->setText(tr("Working…")); break;
    case Job::State::Failed: problem_->setText(breakable(job_->failure())); break;
    case Job::State::Cancelled: status_->setText(tr("Stopped.")); break;
    case Job::State::Done: break;
    }
    const bool failed = job_->state() == Job::State::Failed;
    status_->setVisible(!failed);
    problem_->setVisible(failed);
    fitHeight();
}

/// Qt would squeeze the rows above a message that wraps, rather than make the dialog taller.
void TaskDialog::fitHeight() {
    layout()->activate();
    resize(width(), std::max(height(), heightForWidth(width())));
}

} // namespace lacuna
