#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/progress_line.h"
#include "app/options/method_options.h"
#include "model/io/write.h"
#include "model/io/write_factors.h"
#include "model/scene/workspace.h"
#include "model/teaching/web/explorer_web_page.h"

#include <QFileInfo>

namespace lacuna {
namespace {

void runImpute(const Arguments& arguments) {
    const QString path = csvPath(outputPath(arguments));
    const auto predictor = fitScene(openInput(arguments).scene);
    writeFilled(path, *predictor, arguments.has("marked") ? FilledStyle::MarkedList : FilledStyle::Table,
                ProgressLine("Filling").progress());
}

void runExport(const Arguments& arguments) {
    const auto layout = arguments.choice<Layout>("as");
    const QString asked = outputPath(arguments);
    if (QFileInfo(asked).suffix().startsWith("htm", Qt::CaseInsensitive)) {
        const Scene scene = openInput(arguments).scene;
        return writeFile(asked, explorerWebPage(scene, ProgressLine("Writing").progress()).toUtf8());
    }
    const bool workspace = isWorkspace(asked);
    const QString path = workspace ? asked : csvPath(asked);
    const Scene scene = openInput(arguments).scene;
    const ProgressLine line("Writing");
    if (workspace) {
        saveWorkspace(path, scene, line.progress());
    } else {
        writeRatings(path, scene.ratings, layout.value_or(layoutFor(scene.ratings)), line.progress());
    }
}

void runFactors(const Arguments& arguments) {
    const QString path = csvPath(outputPath(arguments));
    const Axis axis = arguments.choice<Axis>("of").value_or(Axis::Users);
    const Scene scene = openInput(arguments, {{"method", "factorisation"}}).scene;
    const auto predictor = std::dynamic_pointer_cast<const FactorisationPredictor>(fitScene(scene));
    if (!predictor) {
        throw UsageError("Only --method factorisation has factors.");
    }
    writeFactors(path, *predictor, axis);
}

} // namespace

Command imputeCommand() {
    return {
        "impute",
        {"FILE -o OUT.csv [options]"},
        "The table with every gap filled, as CSV. Users are in rows, with a header row and a name column.",
        {fileOptions({{"marked", {}, "Write a row for each cell, saying known, imputed or fallback"}}),
         methodOptions()},
        runImpute};
}

Command exportCommand() {
    const std::vector<Choice> layouts{{"wide", {}, "A row for each user and a column for each item"},
                                      {"long", {}, "A row for each rating"}};
    return {"export",
            {"FILE -o OUT.csv [--as wide|long] [options]", "FILE -o OUT.lacuna [options]",
             "FILE -o OUT.html [options]"},
            "The ratings as clean CSV, as a workspace, or as a web page to explore. A workspace also keeps "
            "the method options.",
            {fileOptions({{"as", "LAYOUT", "The layout (default: wide, unless large and sparse)", layouts}}),
             methodOptions()},
            runExport};
}

Command factorsCommand() {
    return {
        "factors",
        {"FILE --of users|items -o OUT.csv [options]"},
        "The fitted factors of each user or item, as CSV.",
        {fileOptions({{"of", "WHAT", "Whose factors to write (default: users)", axisChoices()}}),
         methodOptions({"solver", "rank", "epochs", "regularisation", "learning-rate", "biases", "seed"})},
        runFactors};
}

} // namespace lacuna
