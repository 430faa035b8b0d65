#include "app/cli/commands.h"
#include "app/cli/evaluation_reports.h"
#include "app/cli/input.h"
#include "app/cli/progress_line.h"
#include "app/options/method_options.h"
#include "model/scene/test_file.h"

namespace lacuna {
namespace {

/// Empty if the call names no way to split.
std::optional<SplitPlan> askedPlan(const Arguments& arguments) {
    using Kind = SplitPlan::Kind;
    arguments.allowOneOf({"test", "holdout", "folds", "leave-one-out"});
    // A split by time is one split. So is tuning, where one fold's choice would see another's test ratings.
    arguments.allowOneOf({"test", "by-time", "folds", "leave-one-out"});
    arguments.allowOneOf({"tune", "folds", "leave-one-out"});
    if (const auto folds = arguments.whole("folds", 2, 1000)) {
        return SplitPlan{.kind = Kind::Folds, .folds = *folds};
    }
    if (arguments.has("leave-one-out")) {
        return SplitPlan{.kind = Kind::LeaveOneOut};
    }
    if (!arguments.has("holdout") && !arguments.has("by-time") && !arguments.has("tune")) {
        return std::nullopt;
    }
    SplitPlan plan{.kind = arguments.has("by-time") ? Kind::ByTime : Kind::Holdout};
    plan.share = arguments.real("holdout", 0.0001, 0.99).value_or(plan.share);
    return plan;
}

EvaluationTask chosenTask(const Arguments& arguments) {
    const auto asked = askedPlan(arguments);
    if (arguments.text("test") == "-" && arguments.file() == "-") {
        throw UsageError("Only one of the two files can be standard input.");
    }
    const auto [scene, notes] = openInput(arguments);
    Protocol protocol = protocolOf(scene);
    protocol.plan = asked;
    protocol.testFile = arguments.text("test");
    protocol.sampled = false;
    if (!arguments.has("test")) {
        return {std::make_shared<Experiment>(scene.ratings, protocol), scene.settings,
                scoreDecimals(arguments)};
    }
    const TestFile file = readTestFile(protocol.testFile, scene, ProgressLine("Reading").progress());
    for (const Note& note : file.notes) {
        if (std::ranges::count(notes, note.text, &Note::text) == 0) {
            printNote(arguments, Source{protocol.testFile}.title() + ": " + note.withOption());
        }
    }
    return {std::make_shared<Experiment>(scene.ratings, protocol, file.test), scene.settings,
            scoreDecimals(arguments)};
}

void runEvaluate(const Arguments& arguments) {
    const auto mostK = arguments.whole("by-k", 1, 1000);
    const auto listLength = arguments.whole("ranking", 1, 1000);
    arguments.allowOneOf({"all", "curve"});
    EvaluationTask task = chosenTask(arguments);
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
    const OptionGroup splitting{
        "What to hold out (--seed fixes the choice)",
        {{"test", "FILE", "Test on this file, after training on all of the first"},
         {"holdout", "SHARE", "A random share of the ratings, such as 0.2"},
         {"by-time", {}, "The latest ratings: 0.2 of them, or the share that --holdout gives"},
         {"folds", "N", "Each of N random parts in turn"},
         {"leave-one-out", {}, "Each rating in turn, for a tiny table"}}};
    return {"evaluate",
            {"FILE [--test FILE | --holdout 0.2 | --by-time | --folds 5 | --leave-one-out] [options]"},
            "Errors on held-out ratings. By default a fifth of the ratings is held out, or in a tiny table "
            "each in turn. Coverage is the share of predictions that are not fallbacks.",
            {splitting,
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
