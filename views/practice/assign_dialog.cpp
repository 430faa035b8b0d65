#include "views/practice/assign_dialog.h"

#include "model/core/error.h"
#include "model/methods/presets.h"
#include "model/teaching/assignments/assignment_folder.h"
#include "views/working/pdf.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace lacuna {

AssignDialog::AssignDialog(Background& background, QWidget* parent)
    : TaskDialog("assign", background, parent), roster_(addPath(tr("&Roster"), "assignRoster", false)),
      folder_(addPath(tr("&Folder"), "assignFolder", true)), title_(new QLineEdit(AssignmentPlan().title)),
      preset_(new QComboBox), stopAtD_(new QCheckBox(tr("End the questions on Methods 1 and 2 at &D"))),
      pdf_(new QCheckBox(tr("Write each sheet as &PDF too"))) {
    setWindowTitle(tr("Assign homework"));
    roster_->setPlaceholderText(tr("A Moodle or Canvas export, a spreadsheet, or a list of ids"));
    folder_->setPlaceholderText(tr("A new folder, or an assignment's to add late students"));
    title_->setObjectName("assignTitle");
    preset_->setObjectName("assignPreset");
    stopAtD_->setObjectName("assignStopAtD");
    pdf_->setObjectName("assignPdf");
    pdf_->setChecked(true);
    for (const Preset& preset : allPresets()) {
        preset_->addItem(preset.label, preset.name);
    }
    form_->addRow(tr("&Title"), title_);
    addTopics();
    setTopics(AssignmentPlan().topics);
    form_->addRow(tr("&Neighbours by"), preset_);
    form_->addRow(QString(), stopAtD_);
    form_->addRow(QString(), pdf_);
    addButtons(tr("Each student gets different numbers. The folder also gets a form for the answers, the "
                  "key, and question "
                  "banks for Moodle and Canvas."),
               tr("&Assign"), [this] { start(); });
    connect(folder_, &QLineEdit::textChanged, this, &AssignDialog::offerPlan);
}

AssignmentPlan AssignDialog::plan() const {
    return {
        title_->text().simplified(), topics(), {preset_->currentData().toString(), stopAtD_->isChecked()}};
}

/// The questions of an assignment that exists are settled.
void AssignDialog::offerPlan() {
    const bool exists = !folder_->text().isEmpty() && holdsAssignment(folder_->text());
    const auto rowOf = [this](QWidget* control) {
        int row = 0;
        form_->getWidgetPosition(control, &row, nullptr);
        return row;
    };
    for (int row = rowOf(title_); row < rowOf(pdf_); ++row) {
        form_->setRowVisible(row, !exists);
    }
    if (exists) {
        showStatus(
            tr("This folder holds an assignment. Anyone on the roster who has no sheet gets one with its "
               "questions, and nothing is replaced."));
    }
    layout()->activate();
    resize(width(), heightForWidth(width()));
}

void AssignDialog::start() {
    job_->start(
        [path = roster_->text(), folder = folder_->text(), asked = plan(), pdf = pdf_->isChecked(),
         font = font()](const Progress& progress) {
            if (path.isEmpty() || path == "-" || folder.isEmpty()) {
                throw UsageError(tr("Choose a roster and a folder."));
            }
            const Roster roster = rosterFrom(readCells(path));
            const SheetFormat asPdf{
                "pdf", [&](const Article& sheet) { return toPdf(sheet, font, progress.silent()); }};
            const Assigned assigned =
                assign(folder, holdsAssignment(folder) ? readAssignment(folder).plan : asked, roster.students,
                       pdf ? std::optional(asPdf) : std::nullopt, progress);
            constexpr int mostNotes = 4;
            return tr("%1 Hand out only what is in its folder “students”. %2")
                .arg(assigned.summary(), roster.notes.mid(0, mostNotes).join(' '));
        },
        [this](const QString& summary) { showStatus(summary); });
}

} // namespace lacuna
