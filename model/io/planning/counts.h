#pragma once

#include "model/io/planning/planner.h"

// Tells counts, such as purchases or plays, from ratings.
namespace lacuna {

/// Evenly spaced values of a file, which are enough to show how they are spread.
class ValueSample {
public:
    explicit ValueSample(qint64 count) : stride_(1 + count / 200'000) {}

    void add(double value) {
        if (--wait_ == 0) {
            values_.push_back(value);
            wait_ = stride_;
        }
    }

    const std::vector<double>& values() const { return values_; }

private:
    qint64 stride_;
    qint64 wait_ = 1;
    std::vector<double> values_;
};

struct CountEvidence {
    Verdict verdict = Verdict::No;
    /// What was seen: "every value is 1".
    QString reason;
};

/// `blankShare` is the share of a table's cells that are missing. A list has no such share.
CountEvidence evidenceOfCounts(const ValueSample& sample, std::optional<double> blankShare);

/// Gives the plan the kind that an option names. Otherwise follows the evidence, with a note or a question.
void planKind(const CountEvidence& evidence, Planner& planner);

/// Reports that so many counts lie below 0, or notes that they are left out. `first` says where one is.
void reviewNegativeCounts(qint64 count, const QString& first, Planner& planner);

} // namespace lacuna
