#include "app/cli/split_options.h"

#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/progress_line.h"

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

} // namespace

OptionGroup splitOptions() {
    return {"What to hold out (--seed fixes the choice)",
            {{"test", "FILE", "Test on this file, after training on all of the first"},
             {"holdout", "SHARE", "A random share of the ratings, such as 0.2"},
             {"by-time", {}, "The latest ratings: 0.2 of them, or the share that --holdout gives"},
             {"folds", "N", "Each of N random parts in turn"},
             {"leave-one-out", {}, "Each rating in turn, for a tiny table"}}};
}

std::pair<Scene, std::shared_ptr<const Experiment>> openExperiment(const Arguments& arguments) {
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
        return {scene, std::make_shared<Experiment>(scene.ratings, protocol)};
    }
    const TestFile file = readTestFile(protocol.testFile, scene, ProgressLine("Reading").progress());
    for (const Note& note : file.notes) {
        if (std::ranges::count(notes, note.text, &Note::text) == 0) {
            printNote(arguments, Source{protocol.testFile}.title() + ": " + note.withOption());
        }
    }
    return {scene, std::make_shared<Experiment>(scene.ratings, protocol, file.test)};
}

} // namespace lacuna
