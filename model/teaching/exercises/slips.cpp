#include "model/teaching/exercises/slips.h"

#include "model/ratings/ratings.h"

namespace lacuna {

QString adviceOn(Slip slip, Axis compared) {
    const bool users = compared == Axis::Users;
    switch (slip) {
    case Slip::BlanksAsZero:
        return "You took the blanks as zero. A blank is unknown, and is not a rating of 0.";
    case Slip::WrongMean:
        return QString("You used the %1's mean for the %2's. Method 1 fills a gap with the mean of the %2 "
                       "that is being compared.")
            .arg(users ? "item" : "user", nounFor(compared));
    case Slip::ScaleLeftOut:
        return "You left out the scale factor. Multiply the sum by n / c, to make up for the gaps.";
    case Slip::ScaleUpsideDown:
        return "The scale factor is upside down. It is n / c, which makes the sum larger.";
    case Slip::RootTooSoon:
        return "You took the square root too soon. D is the squared distance, with no root.";
    case Slip::RootForgotten: return "You forgot the square root.";
    case Slip::RootTwice: return "You took the square root twice. Once is enough.";
    case Slip::NonRaterCounted:
        return users ? "You counted a non-rater. Only those who rated the item can say anything about it."
                     : "You counted an item that this user has not rated. It has no rating to give.";
    case Slip::FarthestTaken: return "You took the farthest. The smaller the distance, the nearer.";
    case Slip::WeightsNotNormalised:
        return "The weights are not normalised. Divide by the sum of the similarities.";
    case Slip::WeightsLeftOut: return "That is the plain average. Weight each rating by its similarity.";
    case Slip::FactorsAdded: return "You added the two entries. Multiply them.";
    case Slip::DivisorsSwapped:
        return "You swapped precision and recall. Precision divides by the length of the list, and recall by "
               "the number of items that the user likes.";
    case Slip::IdealTooLong:
        return "Your ideal list has a hit in every place. It can have no more hits than the user has likes.";
    case Slip::SharedCountedTwice:
        return "You counted the shared items twice. Divide by the number of items that either has.";
    case Slip::MeanForSum:
        return "That is the mean. Add the similarities up, so that more neighbours count for more.";
    case Slip::MissingCounted: break;
    }
    return "You counted the missing cells in the error. Only known ratings count.";
}

} // namespace lacuna
