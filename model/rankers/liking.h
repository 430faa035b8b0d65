#pragma once

#include "model/predictors/fitting/packed_rows.h"
#include "model/ratings/ratings.h"

namespace lacuna {

/// How much a rating says that its item was liked, from 0 to 1. Any interaction says 1.
class Liking {
public:
    enum class Kind {
        /// 1 from three quarters of the way up the scale, and otherwise 0.
        AllOrNothing,
        /// 0 up to a quarter of the way, rising evenly to 1 at the top.
        Graded
    };

    /// Without a scale, the range of the ratings stands in.
    Liking(const Ratings& ratings, std::optional<Scale> scale, Kind kind = Kind::AllOrNothing);

    float strength(double rating) const;
    bool isLiked(double rating) const { return rating >= likedFrom_; }
    /// Minus infinity for interactions.
    double likedFrom() const { return likedFrom_; }

    /// The rule in a sentence. Empty for interactions.
    QString rule() const;

private:
    Scale scale_;
    bool graded_;
    double likedFrom_;
};

/// One user's strengths other than 0, in order of the items' places.
struct Likes {
    std::vector<int> places;
    std::vector<float> strengths;

    int size() const { return int(places.size()); }
};

/// Every item, the most liked first, and then by name. Its number in that order is its place.
struct ItemPlaces {
    std::vector<int> itemAt;
    std::vector<int> placeOf;

    int size() const { return int(itemAt.size()); }
    /// A rating that shows no liking gets the strength `ofPans`, and at 0 is left out.
    Likes likesOf(const SparseRow& user, const Liking& liking, float ofPans = 0) const;
};

/// The strengths above 0 of a whole table, by place: the X that rankers are fitted to. It is the same, bit
/// for bit, whatever the order of the file.
struct LikedTable {
    LikedTable(const Ratings& ratings, const Liking& liking, const Progress& progress);

    ItemPlaces items;
    /// How many of them anybody likes.
    int likedItemCount = 0;
    /// Those who like anything, by name.
    std::vector<int> userAt;
    PackedRows byUser;
    PackedRows byItem;
    /// The sum of all strengths.
    double total = 0;
};

} // namespace lacuna
