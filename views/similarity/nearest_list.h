#pragma once

#include "model/scene/scene.h"
#include "model/similarity/similarities.h"
#include "views/look/result_table.h"
#include "views/page/card.h"

namespace lacuna {

/// Those most like one user, or one item.
class NearestList : public Card {
    Q_OBJECT

public:
    /// `job` is for this card's own use.
    explicit NearestList(Job* job);

    void list(const Ratings& ratings, Axis between, int subject, const Settings& measure);

    /// Highlights this pair, now or when it is listed.
    void setSelected(std::optional<Pair> pair);

    /// Covers the list, whose order alone would give away the answer of a working.
    void setAnswerHidden(bool hidden);

Q_SIGNALS:
    void pairChosen(lacuna::Pair pair);

private:
    NearestList(Job* job, ResultTable* table);
    void display(const Ratings& ratings, Axis between, int subject,
                 std::span<const RankedComparison> nearest);

    Job* job_;
    ResultTable* table_;
    /// Empty while the list is stale.
    std::vector<Pair> listed_;
    std::optional<Pair> selected_;
    /// What to say in place of a list with no entry.
    QString whyEmpty_;
    bool answerHidden_ = false;
};

} // namespace lacuna
