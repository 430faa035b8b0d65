#include "app/window/file_menu.h"

#include "app/files/exports.h"
#include "app/window/main_window.h"
#include "app/window/menu_command.h"
#include "app/window/page_area.h"
#include "model/io/paths.h"
#include "model/ratings/kinds.h"
#include "model/scene/samples.h"
#include "views/look/icons.h"
#include "views/look/labels.h"
#include "views/page/figure_export.h"
#include "views/page/prompts.h"

#include <QDir>
#include <QFileInfo>

namespace lacuna {
namespace {

QMenu* addIconMenu(QMenu& menu, const QString& name, const QString& text) {
    QMenu* added = menu.addMenu(themedIcon(name), text);
    added->menuAction()->setObjectName(name);
    added->menuAction()->setIconVisibleInMenu(false);
    return added;
}

void addSamplesMenu(QMenu& menu, MainWindow& window) {
    QMenu* samples = addIconMenu(menu, "samples", QObject::tr("Sa&mples"));
    samples->setToolTipsVisible(true);
    for (const Sample& sample : allSamples()) {
        addCommand(*samples, {"sample-" + sample.name, withoutMnemonic(sample.title)},
                   [&window, &sample] { window.opener().openHere({.sample = sample.name}); })
            ->setToolTip(
                plainTooltip(QStringList{sample.description, sample.origin, sample.licence}.join('\n')));
    }
}

void addRecentMenu(QMenu& menu, MainWindow& window) {
    QMenu* recent = menu.addMenu(QObject::tr("Open &recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, &window, [recent, &window] {
        recent->clear();
        const QStringList files = window.preferences().recentFiles();
        for (const QString& path : files) {
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), &window,
                              [&window, path] { window.opener().openHere({{path}}); });
        }
        recent->addSeparator();
        recent
            ->addAction(QObject::tr("Clear this list"), &window,
                        [&window] { window.preferences().clearRecentFiles(); })
            ->setEnabled(!files.isEmpty());
    });
}

void askToExport(MainWindow& window, const TableExport& kind) {
    const Scene scene = window.document().scene();
    if (kind.needsRatings && scene.ratings.holdsInteractions()) {
        showMessageBox(&window, QMessageBox::Information, QObject::tr("There is nothing to export."),
                       nothingToPredictText());
        return;
    }
    const QString suggested =
        QString("%1/%2-%3.%4")
            .arg(window.preferences().lastFolder(), fileStem(scene.title), kind.name, kind.suffix);
    askFileToWrite(
        &window, QObject::tr("Export"), suggested,
        QObject::tr("%1 files (*.%2)").arg(kind.suffix.toUpper(), kind.suffix),
        [&window, &kind, scene](const QString& path) {
            if (scene.ratings.hasHiddenNames() && window.opener().canReread() &&
                isSameFile(path, window.opener().sameAgain().source.path)) {
                showMessageBox(
                    &window, QMessageBox::Warning,
                    QObject::tr("%1 was not written.").arg(QFileInfo(path).fileName()),
                    QObject::tr(
                        "It holds the real names, which stand-ins would replace. Choose another file."));
                return;
            }
            window.writer().add(
                {path, [&cache = window.background().cache(), &kind, scene, path](const Progress& progress) {
                     kind.write(path, scene, cache, progress);
                 }});
        });
}

void addExportMenu(QMenu& menu, MainWindow& window) {
    QMenu* exports = addIconMenu(menu, "export", QObject::tr("&Export"));
    addCommand(*exports,
               {"export-figure", QObject::tr("Export this page's &figure…"), QKeySequence("Ctrl+E")},
               [&window] {
                   const Scene& scene = window.document().scene();
                   askToExportFigure(*window.pages().currentPage().figure(),
                                     fileStem(scene.title) + ' ' + nameOf(scene.page));
               });
    addCommand(*exports,
               {"copy-figure", QObject::tr("&Copy this page's figure"), QKeySequence("Ctrl+Shift+E")},
               [&window] { copyFigure(*window.pages().currentPage().figure()); });
    exports->addSeparator();
    for (const TableExport& kind : allTableExports()) {
        addCommand(*exports, {"export-" + kind.name, kind.label},
                   [&window, &kind] { askToExport(window, kind); });
    }
}

} // namespace

void fillFileMenu(QMenu& menu, MainWindow& window) {
    Opener& opener = window.opener();
    addCommand(menu, {"new", QObject::tr("&New table"), QKeySequence::New}, [&opener] { opener.newTable(); });
    addCommand(menu, {"open", QObject::tr("&Open…"), QKeySequence::Open}, [&opener] { opener.askForFile(); });
    addRecentMenu(menu, window);
    addCommand(menu,
               {"open-clipboard", QObject::tr("Open from the &clipboard"), QKeySequence("Ctrl+Shift+V")},
               [&opener] { opener.openClipboard(); });
    addSamplesMenu(menu, window);
    for (QAction* again :
         {addCommand(menu, {"reload", QObject::tr("Re&load the file"), QKeySequence("Ctrl+R")},
                     [&opener] { opener.open(opener.sameAgain()); }),
          addCommand(menu, {"preview", QObject::tr("Change how the file is rea&d…")},
                     [&opener] { opener.previewAgain(); })}) {
        again->setEnabled(false);
        QObject::connect(&opener, &Opener::opened, again,
                         [again, &opener] { again->setEnabled(opener.canReread()); });
    }

    menu.addSeparator();
    for (QAction* saving :
         {addCommand(menu, {"save", QObject::tr("&Save workspace"), QKeySequence::Save},
                     [&window] { window.saver().save(); }),
          addCommand(menu, {"save-as", QObject::tr("Save workspace &as…"), QKeySequence("Ctrl+Shift+S")},
                     [&window] { window.saver().saveAs(); })}) {
        QObject::connect(&window.document(), &Document::borrowedChanged, saving, &QAction::setDisabled);
    }
    addExportMenu(menu, window);
    menu.addSeparator();
    addCommand(menu, {"quit", QObject::tr("&Quit"), QKeySequence("Ctrl+Q")}, [&window] {
        window.close();
    })->setMenuRole(QAction::QuitRole);
}

} // namespace lacuna
