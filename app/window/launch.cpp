#include "app/window/launch.h"

#include "app/options/file_guard.h"
#include "app/options/general_options.h"
#include "app/options/method_options.h"
#include "app/options/reading_options.h"
#include "app/options/window_usage.h"
#include "app/window/main_window.h"
#include "app/window/page_area.h"
#include "model/io/write.h"
#include "model/rendering/text_width.h"
#include "model/scene/options.h"
#include "model/scene/samples.h"
#include "model/studies/applicability.h"
#include "views/look/theme.h"
#include "views/page/figure_export.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLoggingCategory>
#include <QTemporaryDir>
#include <QTimer>

#include <iostream>

namespace lacuna {
namespace {

std::vector<OptionChange> chosenPageOptions(const Arguments& arguments) {
    std::vector<OptionChange> options;
    for (const QString& setting : arguments.texts("set")) {
        if (setting.indexOf('=') < 1) {
            throw UsageError(
                QString("--set takes KEY=VALUE, such as table/filled=false, not \"%1\".").arg(setting));
        }
        options.push_back(parseOption(setting.section('=', 0, 0), setting.section('=', 1)));
    }
    return options;
}

std::optional<QSize> chosenWindowSize(const Arguments& arguments) {
    if (!arguments.has("size")) {
        return std::nullopt;
    }
    const QString text = arguments.text("size");
    const QSize size(text.section('x', 0, 0).toInt(), text.section('x', 1).toInt());
    if (size != size.expandedTo({900, 500}).boundedTo({8000, 8000})) {
        throw UsageError(
            QString("--size takes WIDTHxHEIGHT, from 900x500 to 8000x8000, not \"%1\".").arg(text));
    }
    return size;
}

/// Whatever is wrong with the call is thrown now, before there is a window.
OpenRequest chosenRequest(const std::shared_ptr<const Arguments>& arguments) {
    arguments->choice("page");
    chosenSettings(*arguments);
    if (arguments->file() && arguments->has("sample")) {
        throw UsageError("Give a file or --sample, not both.");
    }
    const auto adjust = [arguments, options = chosenPageOptions(*arguments)](Scene& scene) {
        applyMethodOptions(*arguments, scene);
        for (const OptionChange& change : options) {
            change.applyTo(scene);
        }
        scene.page = arguments->choice<PageId>("page").value_or(scene.page);
        Cell cell = scene.selection.value_or(Cell());
        for (const Axis axis : {Axis::Users, Axis::Items}) {
            if (const QString noun = nounFor(axis); arguments->has(noun)) {
                (axis == Axis::Users ? cell.user : cell.item) =
                    scene.ratings.along(axis).users().lookUp(arguments->text(noun), noun);
                scene.selection = cell;
                scene.pair.reset();
            }
        }
        if (const Axis axis = scene.settings.axis(); arguments->has("with")) {
            scene.pair = {axis, axis == Axis::Users ? cell.user : cell.item,
                          scene.ratings.along(axis).users().lookUp(arguments->text("with"), nounFor(axis))};
        }
    };
    return {.source = {arguments->file().value_or(QString())},
            .options = chosenReading(*arguments),
            .sample =
                arguments->file() ? QString() : allSamples()[arguments->choice("sample").value_or(0)].name,
            .adjust = adjust};
}

void arrangeAsChosen(MainWindow& window, const Arguments& arguments, std::optional<QSize> size) {
    if (const auto appearance = arguments.choice<Appearance>("theme")) {
        applyTheme(*appearance);
    }
    if (size) {
        window.fitTo(*size);
    }
    if (arguments.has("hide-names")) {
        window.hideNamesSwitch()->setChecked(true);
    }
    window.setPresenting(arguments.has("present"));
    if (size) {
        // A size that was asked for wins over full screen.
        window.setWindowState(Qt::WindowNoState);
    }
    window.show();
}

/// Until no job has run for a while, as one job may start another from a short timer.
void waitUntilQuiet(Background& background) {
    QEventLoop loop;
    QTimer quiet;
    quiet.setSingleShot(true);
    quiet.setInterval(250);
    const auto watch = [&quiet](bool busy) { busy ? quiet.stop() : quiet.start(); };
    QObject::connect(&background, &Background::busyChanged, &quiet, watch);
    QObject::connect(&quiet, &QTimer::timeout, &loop, &QEventLoop::quit);
    watch(background.busy());
    loop.exec();
}

void writePictures(const Arguments& arguments, const OpenRequest& chosen, QSize size) {
    const OpenRequest request = withInputRead(chosen);
    const Opened opened = readRequest(request);
    for (const Note& note : opened.notes) {
        std::cerr << note.withOption().toStdString() << '\n';
    }
    if (!opened.withheld.isEmpty()) {
        throw DataError(
            QString("%1 tests on a file outside its own folder. To let it, add %2.")
                .arg(request.title(),
                     OptionValue{"set", option::testFile.key() + '=' + printable(opened.withheld)}.text()));
    }
    if (const QString why = whyPageDoesNotApply(opened.scene); arguments.has("export") && !why.isEmpty()) {
        throw DataError(why);
    }
    const QTemporaryDir stateFolder;
    MainWindow window(stateFolder.path());
    if (arguments.has("hide-names")) {
        // The stand-ins must be those that the class has seen.
        window.preferences().setStandInKey(Preferences(Preferences::usualFolder()).standInKey());
    }
    // The notes have gone to standard error, and would only take room from the figure.
    window.opener().accept(request, arguments.has("export") ? Opened{opened.scene} : opened);
    arrangeAsChosen(window, arguments, size);
    waitUntilQuiet(window.background());
    if (arguments.has("export")) {
        exportFigure(*window.pages().currentPage().figure(), arguments.text("export"));
    }
    if (arguments.has("screenshot")) {
        writeFile(arguments.text("screenshot"), [&](QIODevice& file) { window.grab().save(&file, "PNG"); });
    }
}

} // namespace

int runWindowProgram(int argc, char** argv) {
    return exitStatusOf("lacuna", std::cerr, [&] {
        QStringList words;
        std::transform(argv + 1, argv + argc, std::back_inserter(words),
                       [](const char* word) { return QString::fromLocal8Bit(word); });
        const Usage usage = windowUsage();
        const auto arguments = std::make_shared<const Arguments>(usage, words);
        if (answerGeneralOptions(usage, *arguments, std::cout)) {
            return 0;
        }
        refuseToLoseFiles(*arguments);
        const OpenRequest request = chosenRequest(arguments);
        const std::optional<QSize> size = chosenWindowSize(*arguments);
        if (arguments->has("screenshot") &&
            !arguments->text("screenshot").endsWith(".png", Qt::CaseInsensitive)) {
            throw UsageError("A screenshot's file name must end in .png.");
        }
        const bool unseen = arguments->has("screenshot") || arguments->has("export");
        if (unseen) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            // That platform warns of each thing that it cannot do.
            QLoggingCategory::setFilterRules("default.warning=false");
        }

        // Qt is shown no option, as it would take some of ours for its own.
        int shownToQt = 1;
        const QApplication application(shownToQt, argv);
        QApplication::setApplicationName("lacuna");
        QApplication::setApplicationVersion(LACUNA_VERSION);
        QApplication::setDesktopFileName("lacuna");
        if (unseen) {
            writePictures(*arguments, request, size.value_or(QSize(1280, 720)));
            return 0;
        }
        MainWindow window(Preferences::usualFolder());
        arrangeAsChosen(window, *arguments, size);
        window.start(request);
        return QApplication::exec();
    });
}

} // namespace lacuna
