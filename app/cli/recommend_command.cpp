#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/list_options.h"
#include "app/cli/nearest_records.h"
#include "app/cli/output.h"
#include "app/cli/progress_line.h"
#include "app/cli/working_output.h"
#include "app/options/method_options.h"
#include "model/io/write.h"
#include "model/methods/catalogue.h"
#include "model/methods/rankers.h"
#include "model/ratings/mention.h"
#include "model/scene/workspace.h"
#include "model/settings/measures.h"
#include "model/studies/table/shortlist.h"

namespace lacuna {
namespace {

void printSimilarItems(const Arguments& arguments, int count) {
    SettingValues usual{{"method", "item-based"}};
    // By a distance, an item that one person rated alike would head the list.
    if (!isWorkspace(arguments.file().value_or(QString()))) {
        usual["similarity"] = definitionOf(itemComparison({}).similarity).name;
    }
    const Scene scene = openInput(arguments, usual).scene;
    const int item = chosenIndex(arguments, scene, Axis::Items);
    const Similarities similarities(scene.ratings, Axis::Items, scene.settings);
    const std::vector ranked = mostSimilar(similarities, item, count);
    printRecords(arguments, nearestRecords(similarities, ranked, scoreDecimals(arguments)), "items",
                 nearestHeading(similarities, item));
}

/// What the method in force predicts for each entry, however the list was ordered.
std::vector<QJsonObject> predictionRecords(const Scene& scene, int user, const RankedList& list) {
    std::vector<Cell> cells;
    std::vector<QJsonObject> records;
    for (const RankedItem& entry : list) {
        cells.push_back({user, entry.item});
        records.push_back(recordFor(scene.ratings.items(), entry.item));
        records.back()["prediction"] = records.back()["fallback"] = QJsonValue();
        records.back()["support"] = scene.ratings.ofItem(entry.item).count;
    }
    if (!scene.ratings.holdsInteractions()) {
        std::ranges::transform(records, fitScene(scene)->predict(cells), records.begin(), withPrediction);
    }
    return records;
}

void printBestItems(const Arguments& arguments, const Scene& scene, int user, const Ranker& ranker,
                    ListShape shape) {
    const RankedList list = ranker.list(user, shape, ProgressLine("Ranking").progress());
    const QStringList reasons = ranker.reasons(user, list);
    Records records{{{"name", "Item"},
                     {"title", "Title"},
                     {"score", "Score", ranker.decimals(scene.precision.decimals)},
                     {"prediction", "Prediction", scene.precision.decimals},
                     {"support", "Support"},
                     {"reason", "Why"}}};
    const ListSettings inForce = effective(chosenList(arguments, scene), scene.ratings);
    // A prediction says nothing about a list that is ordered another way, so only scripts get it there.
    if (inForce.ranker != RankerKind::Prediction &&
        (scene.ratings.holdsInteractions() || !arguments.has("output"))) {
        std::erase_if(records.columns, [](const Records::Column& column) {
            return column.key == "prediction" || column.key == "support";
        });
    }
    for (QJsonObject record : predictionRecords(scene, user, list)) {
        record["score"] = jsonNumber(list[records.rows.size()].score);
        record["reason"] = reasons[records.rows.size()];
        records.rows << record;
    }
    printRecords(
        arguments, records, "items",
        QString("The best items for %1 (%2)\nThe score: %3")
            .arg(mention(scene.ratings, Axis::Users, user), shortName(inForce), ranker.description()));
}

void runRecommend(const Arguments& arguments) {
    arguments.allowOneOf({"user", "item", "all-users"});
    arguments.allowOneOf({"item", "all-users", "explain"});
    const ListShape shape{arguments.whole("count", 1, 1'000'000).value_or(10),
                          arguments.has("include-rated")};
    if (arguments.has("item")) {
        arguments.allowOneOf({"item", "ranker"});
        return printSimilarItems(arguments, shape.length);
    }
    const Scene scene = openInput(arguments).scene;
    const auto fitted = [&] {
        return fitRanker(scene.ratings, chosenList(arguments, scene), ProgressLine("Fitting").progress());
    };
    if (arguments.has("all-users")) {
        arguments.allowOneOf({"all-users", "json"});
        const QString path = csvPath(outputPath(arguments));
        const auto ranker = fitted();
        return writeLists(path, *ranker, shape, ProgressLine("Ranking").progress());
    }
    const int user = chosenIndex(arguments, scene, Axis::Users);
    if (!arguments.has("explain")) {
        return printBestItems(arguments, scene, user, *fitted(), shape);
    }
    arguments.allowOneOf({"explain", "json", "output"});
    const Cell cell{user, scene.ratings.items().lookUp(arguments.text("explain"), "item")};
    printReport(arguments,
                {{}, workingText(arguments, fitted()->explain(cell, scene.precision), scene.precision)});
}

} // namespace

Command recommendCommand() {
    return {
        "recommend",
        {"FILE --user NAME [-n 10] [--ranker NAME] [options]", "FILE --all-users -o OUT.csv [options]",
         "FILE --item NAME [-n 10] [options]"},
        "The best items that a user has not rated, each with its reason; everyone's lists; or the items most "
        "like an item.",
        {reportOptions({{"user", "NAME", "Recommend to this user"},
                        {"all-users", {}, "Write everyone's list as CSV: user, rank, item and score"},
                        {"item", "NAME",
                         "List the items most like this id or title. The similarity then defaults to "
                         "pearson-baseline, which distrusts a small overlap"},
                        {"count", "N", "How many to list (default: 10)", {}, "n"},
                        {"include-rated", {}, "Also rank the items that the user has already"},
                        {"explain", "ITEM", "Print the working of this item's score, in place of the list"},
                        outputOption("Write CSV to this file")}),
         listOptions(), workingOptions(), methodOptions()},
        runRecommend};
}

} // namespace lacuna
