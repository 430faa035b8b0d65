#pragma once

#include "model/teaching/exercises/marking.h"

namespace lacuna {

/// A student's way through one question. Each right answer moves on to the next part.
class Attempt {
public:
    explicit Attempt(Question question) : question_(std::move(question)), examiner_(keyOf(question_)) {}

    const Question& question() const { return question_; }
    int partsDone() const { return done_; }
    int rightFirstTime() const { return rightFirstTime_; }
    bool finished() const { return done_ == int(question_.parts.size()); }
    const Part& part() const { return question_.parts.at(done_); }
    const PartKey& partKey() const { return examiner_.key().parts.at(done_); }

    /// For a Calculation.
    Feedback answer(const QString& typed) { return give(valueTyped(partKey(), typed)); }

    /// For a Selection: places in its names.
    Feedback choose(const std::vector<int>& chosen) { return give(choiceValue(chosen)); }

    /// After two wrong tries at this part.
    bool deservesHint() const { return wrongTries_ >= triesBeforeHint; }
    static constexpr int triesBeforeHint = 2;

    /// Gives up on this part.
    void skip();

private:
    Feedback give(std::optional<double> value);

    Question question_;
    Examiner examiner_;
    int done_ = 0;
    int rightFirstTime_ = 0;
    int wrongTries_ = 0;
};

/// The part's sum, set up but not worked out; or if there is none, where to look.
Line hintFor(const PartKey& part);

} // namespace lacuna
