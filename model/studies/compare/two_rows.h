#pragma once

#include "model/evaluation/paired.h"
#include "model/methods/model_cache.h"
#include "model/rendering/article.h"
#include "model/scene/scene.h"
#include "model/similarity/similarities.h"

namespace lacuna {

/// The distance between two users, or two items, by Method 1 beside Method 2, a line at a time.
struct TwoRows {
    /// What each click adds to both sides. At the start there are only the ratings.
    enum class Reveal { Start, Means, Fill, Squares, Sum, Distance, Similarity };

    /// One column of the table; or in a wide table several, that the two have rated or not rated alike.
    struct Column {
        QString heading;
        /// Empty for several.
        std::optional<int> index;
    };

    struct Entry {
        /// A Filled or Ignored one is a plain gap, or a plain rating, until Reveal::Fill.
        enum class Kind { Rating, Gap, Filled, Ignored };

        Kind kind = Kind::Gap;
        QString text;
    };

    struct Line {
        Reveal from = Reveal::Start;
        QString text;
    };

    struct Side {
        QString name;
        QString idea;
        /// For each of the pair, an entry for each column.
        Both<std::vector<Entry>> rows;
        /// Each column's squared difference, or their sum. Blank where the method has none.
        QStringList squares;
        std::vector<Line> lines;
        Comparison comparison;
        /// D as it is shown.
        QString distance;
    };

    Pair pair;
    Both<QString> names;
    std::vector<Column> columns;
    Both<Side> sides;
    /// What each method's answer rests on.
    QString moral;

    /// All of it, for the terminal and for screen readers.
    Article article() const;
};

/// Of the settings, only how to compare matters.
TwoRows compareTwoRows(const Ratings& ratings, Pair pair, const Settings& settings, Precision precision,
                       const Progress& progress = {});

/// What to tell the class at this point.
QString promptFor(const TwoRows& rows, TwoRows::Reveal reveal);

/// The scene's pair; or else the selected cell's row, with the neighbour on whom the sides disagree most.
/// Empty if the table has no two rows to compare.
std::optional<Pair> pairOnShow(const Scene& scene, ModelCache& models, const Progress& progress = {});

} // namespace lacuna
