#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/progress_line.h"
#include "model/io/write.h"
#include "model/methods/catalogue.h"
#include "model/rendering/html.h"
#include "model/rendering/latex.h"
#include "model/rendering/plain_text.h"
#include "model/teaching/web/practice_web_page.h"

#include <QFileInfo>

namespace lacuna {
namespace {

using SheetRenderer = QString (*)(const Article&);

SheetRenderer sheetRendererFor(const QString& path) {
    const QMap<QString, SheetRenderer> renderers{
        {"html", toHtml}, {"htm", toHtml}, {"tex", toLatex}, {"txt", toText}, {"", toText}};
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!renderers.contains(suffix)) {
        throw UsageError("End the name in .html, .tex or .txt. For a PDF, use the window's Practice page, or "
                         "run pdflatex on the .tex file.");
    }
    return renderers[suffix];
}

WorksheetPlan chosenWorksheet(const Arguments& arguments) {
    WorksheetPlan plan;
    plan.seed = arguments.whole("seed", 0, int(settingNamed("seed").maximum)).value_or(plan.seed);
    plan.count = arguments.whole("count", 1, WorksheetPlan::mostVariants).value_or(plan.count);
    if (arguments.has("topics")) {
        plan.topics = topicsNamed(arguments.texts("topics"));
    }
    if (arguments.file()) {
        const OpenedTable input = readInput(arguments);
        printNotes(arguments, input);
        plan.table = input.scene.ratings;
    }
    return plan;
}

void runExercise(const Arguments& arguments) {
    const QString path = outputPath(arguments);
    if (arguments.has("self-marking")) {
        arguments.allowOneOf({"self-marking", "solutions"});
        if (path != "-" && !QFileInfo(path).suffix().startsWith("htm", Qt::CaseInsensitive)) {
            throw UsageError("A page that marks itself is a web page. End the name in .html.");
        }
        const WorksheetPlan plan = chosenWorksheet(arguments);
        return writeFile(path, practiceWebPage(plan, ProgressLine("Making questions").progress()).toUtf8());
    }
    const QString solutionsPath = arguments.text("solutions");
    const SheetRenderer render = sheetRendererFor(path);
    const SheetRenderer renderSolutions = sheetRendererFor(solutionsPath);
    const WorksheetPlan plan = chosenWorksheet(arguments);
    const Worksheet sheet = makeWorksheet(plan, ProgressLine("Making questions").progress());
    if (solutionsPath.isEmpty() ||
        QFileInfo(solutionsPath).absoluteFilePath() == QFileInfo(path).absoluteFilePath()) {
        writeFile(path, render(sheet.whole()).toUtf8());
    } else {
        writeFile(path, render(sheet.questions).toUtf8());
        writeFile(solutionsPath, renderSolutions(sheet.solutions).toUtf8());
    }
}

} // namespace

Command exerciseCommand() {

    return {
        "exercise",
        {"[FILE] [--seed N] [--count N] -o OUT.{html,tex,txt} [options]"},
        "Questions and worked solutions. Each variant has one question on each topic, about fresh small "
        "tables or about FILE. The same seed gives the same sheets on any platform.",
        {fileOptions({{"seed", "N", "Fixes the questions (default: 1)"},
                      {"count", "N", "How many variants (default: 1)", {}, "n"},
                      {"topics", "NAME,...", "What to ask about (default: all)", topicChoices()},
                      {"self-marking", {}, "Write one web page that marks each answer and shows the working"},
                      {"solutions", "OUT", "Write the solutions here, and not after the questions"}})},
        runExercise};
}

} // namespace lacuna
