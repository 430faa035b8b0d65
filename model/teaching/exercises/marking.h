#pragma once

#include "model/teaching/exercises/answer_key.h"
#include "model/teaching/exercises/earlier_answers.h"

namespace lacuna {

struct Feedback {
    /// FollowsOn is right, given the student's own mistake in an earlier part.
    enum class Kind { Right, FollowsOn, Wrong, Slipped, TooRough, Unreadable, Blank };

    Kind kind = Kind::Wrong;
    /// Each slip that leads to this answer.
    std::vector<Slip> slips;
    QString message;

    bool earnsTheMark() const { return kind == Kind::Right || kind == Kind::FollowsOn; }
};

/// What is said of an answer of this kind, unless it is a slip.
QString messageFor(Feedback::Kind kind, const PartKey& part);

/// The value of what was typed for a part: a number, or some of its names.
std::optional<double> valueTyped(const PartKey& part, const QString& typed);

/// Marks one student's answers to one question, part after part.
class Examiner {
public:
    explicit Examiner(AnswerKey key) : key_(std::move(key)) {}

    const AnswerKey& key() const { return key_; }

    /// Without a value, the answer is unreadable.
    Feedback judge(int part, std::optional<double> value) const;

    /// Later parts may follow from this answer, right or wrong.
    void carry(int part, double value);

private:
    bool followsOn(int part, double value) const;
    /// Places among the names, by the student's own numbers.
    std::vector<int> nearestFirst(const Selection& selection) const;

    AnswerKey key_;
    OwnAnswers own_;
    bool erred_ = false;
};

} // namespace lacuna
