#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/nearest_records.h"
#include "app/cli/output.h"
#include "app/cli/progress_line.h"
#include "app/options/method_options.h"
#include "model/methods/catalogue.h"
#include "model/predictors/recommend.h"
#include "model/scene/workspace.h"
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

void printBestItems(const Arguments& arguments, int count) {
    const RankBy rankBy = arguments.choice<RankBy>("order").value_or(RankBy::Supported);
    const Scene scene = openInput(arguments).scene;
    const int user = chosenIndex(arguments, scene, Axis::Users);
    const auto predictor = fitScene(scene);
    const std::vector best = recommend(*predictor, user, count, rankBy, ProgressLine("Ranking").progress());
    Records records{{{"name", "Item"},
                     {"title", "Title"},
                     {"score", "Score", scene.precision.decimals},
                     {"prediction", "Prediction", scene.precision.decimals},
                     {"support", "Support"},
                     {"reason", "Why"}}};
    for (const Recommendation& recommendation : best) {
        QJsonObject record =
            withPrediction(recordFor(scene.ratings.items(), recommendation.item), recommendation.prediction);
        record["score"] = recommendation.score;
        record["reason"] = reasonFor(*predictor, user, recommendation);
        records.rows << record;
    }
    const QString& name = scene.ratings.users().label(user);
    QString heading =
        QString("The best items that %1 has not rated (%2)").arg(name, shortName(scene.settings));
    if (rankBy == RankBy::Supported) {
        heading +=
            "\nThe score is the prediction, pulled towards the overall mean when few ratings support it.";
    }
    printRecords(arguments, records, "items", heading);
}

void runRecommend(const Arguments& arguments) {
    arguments.allowOneOf({"user", "item"});
    const int count = arguments.whole("count", 1, 1'000'000).value_or(10);
    if (arguments.has("item")) {
        printSimilarItems(arguments, count);
    } else {
        printBestItems(arguments, count);
    }
}

} // namespace

Command recommendCommand() {
    const std::vector<Choice> orders{
        {"supported", {}, "The default: a prediction that few ratings support is pulled towards the mean"},
        {"prediction", {}, "The prediction alone"}};
    return {"recommend",
            {"FILE --user NAME [-n 10] [options]", "FILE --item NAME [-n 10] [options]"},
            "The best items that a user has not rated, or the items most like an item. Each recommendation "
            "comes with its reason and its support.",
            {reportOptions({{"user", "NAME", "Recommend to this user"},
                            {"item", "NAME",
                             "List the items most like this id or title. The similarity then defaults to "
                             "pearson-baseline, which distrusts a small overlap"},
                            {"count", "N", "How many to list (default: 10)", {}, "n"},
                            {"order", "NAME", "What a user's list is ordered by", orders},
                            outputOption("Write CSV to this file")}),
             methodOptions()},
            runRecommend};
}

} // namespace lacuna
