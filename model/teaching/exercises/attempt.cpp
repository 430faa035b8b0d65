#include "model/teaching/exercises/attempt.h"

namespace lacuna {

Feedback Attempt::give(std::optional<double> value) {
    const Feedback feedback = examiner_.judge(done_, value);
    if (value && feedback.earnsTheMark()) {
        examiner_.carry(done_, *value);
        rightFirstTime_ += wrongTries_ == 0 ? 1 : 0;
        skip();
    } else if (feedback.kind == Feedback::Kind::Wrong || feedback.kind == Feedback::Kind::Slipped) {
        ++wrongTries_;
    }
    return feedback;
}

void Attempt::skip() {
    ++done_;
    wrongTries_ = 0;
}

Line hintFor(const PartKey& part) {
    if (part.isChoice()) {
        return Paragraph{QString("Cross out any with no rating to give. Of the rest, take those with the %1.")
                             .arg(part.selection.bySimilarity ? "largest similarity" : "smallest distance")};
    }
    if (part.answer.working.kind == Formula::Kind::Number) {
        return Paragraph{
            "This one needs no sum. It can be read from the table, or from your earlier answers."};
    }
    return Rule{part.answer.name, part.answer.working};
}

} // namespace lacuna
