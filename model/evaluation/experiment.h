#pragma once

#include "model/core/memo.h"
#include "model/evaluation/list_scores.h"
#include "model/evaluation/outcome.h"
#include "model/evaluation/paired.h"
#include "model/methods/methods.h"
#include "model/ratings/sampling.h"

namespace lacuna {

/// Scores from fewer tested ratings than this come with a warning.
constexpr int fewTested = 200;

/// Ratings to test on, apart from the table.
struct TestSet {
    Ratings ratings;
    /// "tested on the 20,000 ratings in u1.test", and anything about them that would sway a score.
    QString description;
};

/// A plain method's score, to judge others by.
struct Reference {
    QString name;
    Score score;
};

/// One table split by one Protocol, with a bounded memory of what has been measured on it. Any thread may use
/// it.
class Experiment {
public:
    /// Throws a DataError if the table cannot be split that way.
    explicit Experiment(Ratings ratings, Protocol protocol = {}, const Progress& progress = {});
    Experiment(const Ratings& ratings, Protocol protocol, const TestSet& test);

    const Ratings& ratings() const { return ratings_; }
    const Protocol& protocol() const { return protocol_; }
    const Splits& splits() const { return *splits_; }
    /// "20% of the ratings held out", and whether a huge table was sampled.
    const QString& description() const { return description_; }
    /// The same as a sentence.
    QString sentence() const { return description_.left(1).toUpper() + description_.mid(1) + '.'; }

    /// The table's cell for a tested rating, unless only a test file knows its user or item.
    std::optional<Cell> cellOf(const Rating& tested) const;

    Outcome outcome(const Settings& settings, const Progress& progress = {}) const;
    ListScore lists(const ListSettings& list, int length, const Progress& progress = {}) const;
    /// The overall mean's score, and then the baseline's.
    std::vector<Reference> references(const Progress& progress = {}) const;

    /// A neighbour method's score at each k from 1 to reachOfK.
    std::vector<Score> curve(const Settings& settings, const Progress& progress = {}) const;

    /// Two methods on the same ratings, each at its own k.
    PairedScore paired(const Both<Settings>& sides, const Progress& progress = {}) const;
    /// The same with both at each k from 1, as far as either's reachOfK.
    std::vector<PairedScore> pairedCurve(const Both<Settings>& sides, const Progress& progress = {}) const;

    /// The score with only a seeded share of each split's training ratings, on the same tested ratings.
    Score scoreKeeping(double share, const Settings& settings, const Progress& progress = {}) const;

private:
    /// The latest results of one kind, by the settings that matter and one more number.
    template <typename Result>
    struct Remembered {
        template <typename Work>
        Result get(const Settings& settings, double variant, const Progress& progress,
                   const Work& work) const;

        Memo<std::pair<Settings, double>, Result> results{100};
    };

    std::shared_ptr<const Evaluation> evaluation(const Settings& settings, const Progress& progress) const;

    Ratings ratings_;
    Protocol protocol_;
    /// What is split.
    TableSample sample_;
    std::optional<Splits> splits_;
    QString description_;
    Remembered<Outcome> outcomes_;
    Memo<std::pair<ListSettings, int>, ListScore> lists_{100};
    Remembered<std::vector<Score>> curves_;
    Remembered<Score> scores_;
    Memo<Settings, Evaluation> evaluations_{3};
    Memo<std::pair<Both<Settings>, int>, std::vector<PairedScore>> pairedCurves_{40};
};

/// The next hundred, so that moving k seldom needs a new curve; or every other row, if that is fewer.
int reachOfK(const Settings& settings, const Ratings& ratings);

} // namespace lacuna
