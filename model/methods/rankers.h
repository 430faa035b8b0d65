#pragma once

#include "model/rankers/rankers.h"
#include "model/settings/choice.h"

namespace lacuna {

/// The one declaration of a ranker. The command line, the Recommend page, its league and the contract tests
/// all follow from it.
struct RankerDefinition {
    Choice choice;
    std::shared_ptr<const Ranker> (*fit)(const Ratings&, const ListSettings&, const Progress&) = nullptr;
    /// The names of the settings that it reads, beside the scale. Ranking by prediction reads the method's.
    QStringList settings;
};

/// In the order of RankerKind.
const std::vector<RankerDefinition>& allRankers();
const RankerDefinition& definitionOf(RankerKind ranker);

std::vector<Choice> rankerChoices();

/// With every setting that has no effect put back to its default, and `Auto` on a class-sized table of
/// ratings replaced by `Prediction`.
ListSettings effective(ListSettings list, const Ratings& ratings);

/// The list for one who has asked for none: by prediction if they have changed how to predict, and otherwise
/// our best.
ListSettings defaultList(const Settings& settings, const Ratings& ratings);

/// A few words for a heading or a table row: "Similar items", "Predicted rating: Factorisation, ALS".
QString shortName(const ListSettings& list);

/// The lists that a user can choose by name: each ranker at its defaults, and neighbours both ways.
enum class ListEntry { Auto, Prediction, Popular, SimilarUsers, SimilarItems, Ease, Ials, Bpr };
const std::vector<Choice>& listChoices();

/// `method` matters only to a list that is ordered by prediction.
ListSettings settingsOf(ListEntry entry, const Settings& method);

} // namespace lacuna
