#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/nearest_records.h"
#include "app/cli/output.h"
#include "app/cli/progress_line.h"
#include "app/cli/working_output.h"
#include "app/options/method_options.h"
#include "model/io/write.h"
#include "model/settings/measures.h"
#include "model/similarity/pair_working.h"

namespace lacuna {
namespace {

Axis comparedAxis(const Arguments& arguments) {
    arguments.allowOneOf({"user", "item"});
    const auto between = arguments.choice<Axis>("between");
    if (!arguments.has("user") && !arguments.has("item")) {
        if (!between || arguments.has("json") || arguments.has("with") || arguments.has("count")) {
            throw UsageError(
                "Give --user NAME or --item NAME. For the whole matrix, which is written as CSV, "
                "give --between users or --between items.");
        }
        return *between;
    }
    const Axis axis = arguments.has("user") ? Axis::Users : Axis::Items;
    if (between.value_or(axis) != axis) {
        arguments.allowOneOf({nounFor(axis), "between"});
    }
    return axis;
}

void printPair(const Arguments& arguments, const Similarities& similarities, int row, Precision precision) {
    arguments.allowOneOf({"with", "output"});
    const int other =
        similarities.oriented().users().lookUp(arguments.text("with"), nounFor(similarities.between()));
    const RankedComparison pair{other, similarities.compare(row, other)};
    printReport(arguments,
                {{{"rows", nearestRecords(similarities, {&pair, 1}, precision.decimals).rows}},
                 workingText(arguments, explainPair(similarities, row, other, precision), precision)});
}

void runSimilarity(const Arguments& arguments) {
    const Axis axis = comparedAxis(arguments);
    const auto count = arguments.whole("count", 1, std::numeric_limits<int>::max());
    const Quantity quantity = arguments.choice<Quantity>("quantity").value_or(Quantity::Similarity);
    const Scene scene = openInput(arguments, {{"method", nounFor(axis) + "-based"}}).scene;
    const Similarities similarities(scene.ratings, axis, scene.settings);
    const Measure measure = similarities.settings().similarity;
    if (measure != scene.settings.similarity && (arguments.has("similarity") || arguments.has("preset"))) {
        throw DataError(QString("%1 needs ratings, and this table holds interactions. Give --similarity "
                                "cosine-zero or jaccard.")
                            .arg(labelOf(scene.settings.similarity)));
    }
    if (!arguments.has(nounFor(axis))) {
        if (quantity == Quantity::Distance && !definitionOf(measure).isDistance) {
            throw UsageError(QString("%1 gives a similarity, but no distance. Leave out --quantity%2.")
                                 .arg(labelOf(measure), scene.ratings.holdsInteractions()
                                                            ? ""
                                                            : ", or give --similarity method1"));
        }
        const ProgressLine line("Comparing");
        writeSimilarities(csvPath(outputPath(arguments)), similarities, quantity, line.progress());
        return;
    }
    const int row = chosenIndex(arguments, scene, axis);
    if (arguments.has("with")) {
        printPair(arguments, similarities, row, scene.precision);
        return;
    }
    std::vector ranked = similarities.ranked(row);
    ranked.resize(std::min<std::size_t>(ranked.size(), count.value_or(similarities.size())));
    printRecords(arguments, nearestRecords(similarities, ranked, scoreDecimals(arguments)), "rows",
                 nearestHeading(similarities, row));
}

} // namespace

Command similarityCommand() {
    const std::vector<Choice> quantities{{"similarity", {}, "The default"},
                                         {"distance", {}, "D, for a measure that is a distance"},
                                         {"overlap", {}, "How many ratings the two share"}};
    return {"similarity",
            {"FILE --user NAME [--with NAME] [options]", "FILE --item NAME [--with NAME] [options]",
             "FILE --between users|items -o OUT.csv [options]"},
            "Who is like whom. Lists the others, nearest first, works one pair through, or writes the whole "
            "matrix.",
            {reportOptions({{"user", "NAME", "Compare this user with the others"},
                            {"item", "NAME", "Compare this item, by id or title, with the others"},
                            {"count", "N", "List only the nearest N", {}, "n"},
                            {"with", "NAME", "Show the working for this one other"},
                            {"between", "WHAT", "Write the whole matrix", axisChoices()},
                            {"quantity", "NAME", "What the matrix holds", quantities},
                            outputOption("Write CSV to this file")}),
             workingOptions(), methodOptions({"preset", "similarity", "from-distance", "min-overlap"})},
            runSimilarity};
}

} // namespace lacuna
