#include "views/page/prompts.h"

#include "views/look/labels.h"
#include "views/look/theme.h"

#include <QAbstractButton>
#include <QDir>
#include <QFileDialog>
#include <QRegularExpression>

namespace lacuna {
namespace {

void openFileDialog(QFileDialog* dialog, const PathTaker& take) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(scaled(780), scaled(460));
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [dialog, take] { take(dialog->selectedFiles().value(0)); });
    dialog->open();
}

} // namespace

QMessageBox* showMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& headline,
                            const QString& detail, QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(icon, "Lacuna", {}, buttons, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setContentsMargins(scaled(8), scaled(8), scaled(8), scaled(4));

    box->setTextFormat(Qt::RichText);
    box->setText("<b>" + plainTooltip(headline) + "</b>" + plainTooltip(detail));
    box->open();
    return box;
}

void askYesOrNo(QWidget* parent, const QString& headline, const QString& detail, const QString& yes,
                const QString& no, const std::function<void(bool)>& take) {
    QMessageBox* box =
        showMessageBox(parent, QMessageBox::Question, headline, detail, QMessageBox::Yes | QMessageBox::No);
    box->button(QMessageBox::Yes)->setText(yes);
    box->button(QMessageBox::No)->setText(no);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QDialog::finished, parent,
                     [take](int answer) { take(answer == QMessageBox::Yes); });
}

void askToReadOutside(QWidget* parent, const QString& asker, const QString& path,
                      const std::function<void(bool)>& take) {
    askYesOrNo(parent, QObject::tr("Let %1 read a file outside its own folder?").arg(asker),
               QDir::toNativeSeparators(path), QObject::tr("&Read it"), QObject::tr("Do &not read it"), take);
}

void askFileToOpen(QWidget* parent, const QString& folder, const PathTaker& take) {
    auto* dialog = new QFileDialog(parent, QObject::tr("Open ratings or a workspace"), folder);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({QObject::tr("All files (*)"), QObject::tr("Lacuna workspaces (*.lacuna)")});
    openFileDialog(dialog, take);
}

void askFileToWrite(QWidget* parent, const QString& title, const QString& suggestedPath,
                    const QString& filter, const PathTaker& take, const QStringList& otherSuffixes) {
    const QFileInfo suggested(suggestedPath);
    auto* dialog = new QFileDialog(parent, title, suggested.path(), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suggested.suffix());
    dialog->selectFile(suggested.fileName());
    openFileDialog(dialog, [=, usual = suggested.suffix()](const QString& chosen) {
        const QString suffix = QFileInfo(chosen).suffix().toLower();
        const QString path =
            suffix == usual.toLower() || otherSuffixes.contains(suffix) ? chosen : chosen + '.' + usual;
        // The dialog adds no suffix to "week.3", and so has not asked about replacing that file.
        if (path != chosen && QFileInfo::exists(path)) {
            askFileToWrite(parent, title, path, filter, take, otherSuffixes);
        } else {
            take(path);
        }
    });
}

QString fileStem(const QString& title) {
    static const QRegularExpression suffixes(R"((\.[A-Za-z]\w{0,5})+$)");
    static const QRegularExpression separators(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem =
        QString(title).remove(suffixes).split(separators, Qt::SkipEmptyParts).join('-').left(60);
    return stem.isEmpty() ? "table" : stem;
}

} // namespace lacuna
