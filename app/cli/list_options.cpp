#include "app/cli/list_options.h"

#include "model/methods/rankers.h"

namespace lacuna {

OptionGroup listOptions() {
    Option ranker{
        "ranker", "NAME",
        "What a user's list is ordered by. Options such as -k, --rank and --epochs are then the "
        "ranker's. The default is auto, or prediction if you choose a method, a similarity or a preset"};
    ranker.choices = rankerChoices();
    return {
        "List",
        {ranker,
         {"order",
          "NAME",
          "How predictions are ranked",
          {{"supported", {}, "The default: a prediction that few ratings support is pulled towards the mean"},
           {"prediction", {}, "The prediction alone"}}}}};
}

ListSettings chosenList(const Arguments& arguments, const Scene& scene) {
    ListSettings list = defaultList(scene.settings, scene.ratings);
    list.order = arguments.choice<RankBy>("order").value_or(list.order);
    const auto given = [&](const char* name) { return arguments.has(name); };
    if (const RankerKind named = arguments.choice<RankerKind>("ranker").value_or(RankerKind::Auto);
        named != RankerKind::Auto) {
        list.ranker = named;
    } else if (given("order") || !scene.settings.usesNeighbours()) {
        list.ranker = RankerKind::Prediction;
    } else if (std::ranges::any_of(std::array{"method", "similarity", "preset", "k"}, given)) {
        // Interactions have neighbours, though they have no predictions.
        list.ranker = scene.ratings.holdsInteractions() ? RankerKind::Neighbours : RankerKind::Prediction;
    }
    if (list.ranker > RankerKind::Prediction) {
        arguments.allowOneOf({"ranker", "order"});
    }
    if (list.ranker == RankerKind::Neighbours && !given("similarity") && !given("preset")) {
        list.settings.similarity = usualRankingMeasure;
    }
    return list;
}

} // namespace lacuna
