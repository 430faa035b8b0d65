#pragma once

#include "model/scene/edit.h"
#include "model/studies/item_line.h"
#include "model/studies/study_cache.h"

// What the Recommend page shows about the selected user.
namespace lacuna {

/// One of the lists that stand side by side. If some ratings are held out, each entry says whether it is a
/// hit.
ItemLines listOf(const Scene& scene, int place, StudyCache& cache, const Progress& progress);

/// "Ada likes Alien, Brave and 12 more."
QString tastesText(const Scene& scene);

/// The row that "Add me" makes, if the table has it.
std::optional<int> findMe(const Ratings& ratings);
Edit addingMe();

/// What one star, two stars and so on stand for, from the bottom of the scale to the top. Interactions have
/// one.
std::vector<double> starValues(const Scene& scene);

/// The items that match what was typed. With nothing typed, those that the selected user has rated, and then
/// the most popular.
std::vector<int> itemsToRate(const Scene& scene, const QString& typed);

} // namespace lacuna
