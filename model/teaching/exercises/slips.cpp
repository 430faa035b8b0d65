#include "model/teaching/exercises/slips.h"

#include "model/ratings/ratings.h"

namespace lacuna {

const std::vector<Choice>& slipChoices() {
    static const std::vector<Choice> slips{
        {"blanks-as-zero", "Blanks taken as zero",
         "You took the blanks as zero. A blank is unknown, and is not a rating of 0."},
        {"wrong-mean", "The wrong mean",
         "You used the COLUMN's mean for the ROW's. Method 1 fills a gap with the mean of the ROW that is "
         "being compared."},
        {"scale-left-out", "No scale factor",
         "You left out the scale factor. Multiply the sum by n / c, to make up for the gaps."},
        {"scale-upside-down", "Scale factor upside down",
         "The scale factor is upside down. It is n / c, which makes the sum larger."},
        {"root-too-soon", "Root taken of D",
         "You took the square root too soon. D is the squared distance, with no root."},
        {"root-forgotten", "Root forgotten", "You forgot the square root."},
        {"root-twice", "Root taken twice", "You took the square root twice. Once is enough."},
        {"non-rater-counted", "A non-rater counted",
         "You counted a non-rater. Only those who rated the item can say anything about it."},
        {"farthest-taken", "The farthest taken",
         "You took the farthest. The nearest have the smallest distance, or the largest similarity."},
        {"weights-not-normalised", "Weights not normalised",
         "The weights are not normalised. Divide by the sum of the similarities."},
        {"weights-left-out", "Weights left out",
         "That is the plain average. Weight each rating by its similarity."},
        {"factors-added", "Factors added", "You added the two entries. Multiply them."},
        {"missing-counted", "Missing cells counted",
         "You counted the missing cells in the error. Only known ratings count."},
        {"divisors-swapped", "Precision and recall swapped",
         "You swapped precision and recall. Precision divides by the length of the list, and recall by the "
         "number of items that the user likes."},
        {"ideal-too-long", "Ideal list too long",
         "Your ideal list has a hit in every place. It can have no more hits than the user has likes."},
        {"shared-counted-twice", "Shared items counted twice",
         "You counted the shared items twice. Divide by the number of items that either has."},
        {"mean-for-sum", "A mean for a sum",
         "That is the mean. Add the similarities up, so that more neighbours count for more."},
        {"not-squared", "Differences not squared",
         "You did not square the differences. Square each one before you add them up."},
        {"shared-only", "Shared only, in Method 1",
         "You used only the shared COLUMNs. Method 1 fills the gaps first, and then uses every COLUMN."},
        {"target-left-out", "Target's column left out",
         "You left out the COLUMN that is to be predicted. It is one of the n COLUMNs, like any other."}};
    return slips;
}

QString adviceOn(Slip slip, Axis compared) {
    if (slip == Slip::NonRaterCounted && compared == Axis::Items) {
        return "You counted an item that this user has not rated. It has no rating to give.";
    }
    return QString(slipChoices()[int(slip)].help)
        .replace("ROW", nounFor(compared))
        .replace("COLUMN", nounFor(across(compared)));
}

} // namespace lacuna
