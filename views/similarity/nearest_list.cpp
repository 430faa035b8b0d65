#include "views/similarity/nearest_list.h"

#include "model/core/text.h"
#include "model/ratings/kinds.h"
#include "model/ratings/mention.h"
#include "model/studies/similarity_map.h"

#include <algorithm>

namespace lacuna {
namespace {

QString whyNoneIsNear(const Ratings& ratings, Axis between, int subject) {
    const Ratings oriented = ratings.along(between);
    if (oriented.ofUser(subject).empty()) {
        return NearestList::tr("%1 has no %2 to compare.")
            .arg(openingMention(ratings, between, subject), nameOf(ratings.kind()));
    }
    return (oriented.activeUserCount() == 1
                ? NearestList::tr("No other %1 has a rating.")
                : NearestList::tr(
                      "This similarity is undefined for every other %1. Click a pair to see why."))
        .arg(nounFor(between));
}

} // namespace

NearestList::NearestList(Job* job) : NearestList(job, new ResultTable(tr("The most similar"))) {}

NearestList::NearestList(Job* job, ResultTable* table) : Card({}, table), job_(job), table_(table) {
    table->setObjectName("mostSimilar");
    follow(job);
    connect(table, &ResultTable::rowChosen, this, [this](int row) {
        if (!listed_.empty()) {
            Q_EMIT pairChosen(Pair(listed_[row]));
        }
    });
}

void NearestList::list(const Ratings& ratings, Axis between, int subject, const Settings& measure) {
    if (!job_->inputsChanged(ratings, between, subject, measure)) {
        return;
    }
    listed_.clear();
    job_->start(
        [=](const Progress& progress) {
            return nearestFew({ratings, between, measure, progress}, subject, progress);
        },
        [=, this](const NearestFew& found) {
            setCaption(found.shareLittle ? tr("The first of these share few ratings.") : QString());
            setHint(found.shareLittle ? tr("Try a minimum overlap, or another similarity.") : QString());
            display(ratings, between, subject, found.ranked);
        });
}

void NearestList::display(const Ratings& ratings, Axis between, int subject,
                          std::span<const RankedComparison> nearest) {
    const Names names = ratings.along(between).users();
    QList<QStringList> rows;
    for (const auto& [index, comparison] : nearest) {
        listed_.push_back({between, subject, index});
        rows.push_back(
            {names.label(index),
             typesetNumber(comparison.similarity, nearest.front().comparison.similarity < 0.1 ? 4 : 3),
             countText(comparison.overlap)});
    }
    table_->setRows({between == Axis::Users ? tr("User") : tr("Item"), tr("Sim."), tr("Shared")}, rows);
    setTitle(tr("Most like %1").arg(mention(ratings, between, subject)));
    whyEmpty_ = nearest.empty() ? whyNoneIsNear(ratings, between, subject) : QString();
    setAnswerHidden(answerHidden_);
    setSelected(selected_);
}

void NearestList::setSelected(std::optional<Pair> pair) {
    selected_ = pair;
    const auto listed = std::ranges::find(listed_, pair);
    table_->setMarked(listed == listed_.end() ? -1 : int(listed - listed_.begin()));
}

void NearestList::setAnswerHidden(bool hidden) {
    answerHidden_ = hidden;
    setMessage(hidden ? answerHiddenMessage() : whyEmpty_);
}

} // namespace lacuna
