#include "app/cli/commands.h"
#include "app/cli/evaluation_reports.h"
#include "app/cli/input.h"
#include "app/cli/progress_line.h"
#include "app/cli/split_options.h"
#include "app/options/method_options.h"
#include "model/scene/test_file.h"

namespace lacuna {
namespace {

void runEvaluate(const Arguments& arguments) {
    const auto mostK = arguments.whole("by-k", 1, 1000);
    const auto listLength = arguments.whole("ranking", 1, 1000);
    arguments.allowOneOf({"all", "curve"});
    const auto [scene, experiment] = openExperiment(arguments);
    EvaluationTask task{experiment, scene.settings, scoreDecimals(arguments)};
    const bool factorising = task.settings.method == Method::Factorisation;
    if (mostK && !task.settings.usesNeighbours()) {
        throw UsageError("--by-k needs --method user-based or item-based.");
    }
    if (arguments.has("curve") && !factorising) {
        throw UsageError("--curve needs --method factorisation.");
    }

    Report whole;
    const auto add = [&whole](const Report& part) {
        for (const QString& key : part.json.keys()) {
            whole.json[key] = part.json[key];
        }
        whole.text += whole.text.isEmpty() ? part.text : '\n' + part.text;
    };
    if (arguments.has("tune")) {
        add(tuningReport(task));
    }
    add(arguments.has("all")
            ? leagueReport(task, studyMethods, "methods")
            : errorReport(task, factorising && (arguments.has("curve") || arguments.has("json"))));
    if (mostK) {
        add(byKReport(task, *mostK));
    }
    if (listLength) {
        add(arguments.has("all") ? leagueReport(task, studyLists, "lists", *listLength)
                                 : rankingReport(task, *listLength));
    }
    printReport(arguments, whole);
}

} // namespace

Command evaluateCommand() {

    return {"evaluate",
            {"FILE [--test FILE | --holdout 0.2 | --by-time | --folds 5 | --leave-one-out] [options]"},
            "Errors on held-out ratings. By default a fifth of the ratings is held out, or in a tiny table "
            "each in turn. Coverage is the share of predictions that are not fallbacks.",
            {splitOptions(),
             reportOptions(
                 {{"all", {}, "Rank every method on the same held-out ratings, as the Accuracy page does"},
                  {"by-k", "N", "Add the errors at each k from 1 to N"},
                  {"ranking", "N", "Add precision, recall and nDCG for each user's top N"},
                  {"curve", {}, "Add a factorisation's errors at each epoch. JSON always has them"},
                  {"tune", {}, "First find the method's best settings, from training ratings alone"}}),
             methodOptions()},
            runEvaluate};
}

} // namespace lacuna
