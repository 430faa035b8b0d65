#pragma once

#include "model/teaching/exercises/question.h"

namespace lacuna {

struct Feedback {
    enum class Kind { Right, Wrong, Slipped, TooRough, Unreadable };

    Kind kind = Kind::Wrong;
    /// Each slip that leads to this answer.
    std::vector<Slip> slips;
    QString message;
};

/// A student's way through one question. Each right answer moves on to the next part.
class Attempt {
public:
    explicit Attempt(Question question) : question_(std::move(question)) {}

    const Question& question() const { return question_; }
    int partsDone() const { return done_; }
    int rightFirstTime() const { return rightFirstTime_; }
    bool finished() const { return done_ == int(question_.parts.size()); }
    const Part& part() const { return question_.parts.at(done_); }

    /// For a Calculation. Takes 3.5, 3,5, 7/2 or 3 1/2. Two significant figures with at least one decimal are
    /// enough, and so is what follows from rounding on the way or from the answers accepted so far.
    Feedback answer(const QString& typed);

    /// For a Selection: places in its names.
    Feedback choose(std::vector<int> chosen);

    /// Gives up on this part.
    void skip();

private:
    Feedback settle(Feedback::Kind kind, const QString& message);
    Feedback slipped(const std::vector<Slip>& slips);

    Question question_;
    int done_ = 0;
    int rightFirstTime_ = 0;
    bool erred_ = false;
    /// Each exact answer so far, with what the student gave for it.
    std::vector<std::pair<double, double>> given_;
};

/// Whether two answers are far enough apart that no honest rounding of one gives the other.
bool tellApart(double a, double b);

/// The right answer as it would be written: "9.5", "Ben and Dev".
QString answerText(const Part& part);

} // namespace lacuna
