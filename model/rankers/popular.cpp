#include "model/core/text.h"
#include "model/rankers/rankers.h"
#include "model/rankers/reasons.h"
#include "model/ratings/mention.h"

#include <algorithm>

namespace lacuna {
namespace {

/// score = how many users have the item.
class PopularityRanker final : public Ranker {
public:
    explicit PopularityRanker(const Ratings& ratings) : Ranker(ratings), order_(byPopularity(ratings)) {}

    std::vector<RankedList> lists(std::span<const int> users, ListShape shape,
                                  const Progress& progress) const override {
        std::vector<RankedList> all;
        for (const int user : users) {
            progress.check();
            RankedList& list = all.emplace_back();
            for (auto item = order_.begin(); item != order_.end() && std::ssize(list) < shape.length;
                 ++item) {
                if (shape.includeRated || !ratings().at({user, *item})) {
                    list.push_back({*item, double(ratings().ofItem(*item).count)});
                }
            }
        }
        return all;
    }

    QStringList reasons(int /*user*/, const RankedList& list, const Progress& /*progress*/) const override {
        QStringList lines;
        for (const RankedItem& entry : list) {
            lines << popularityReason(ratings(), entry.item);
        }
        return lines;
    }

    Explanation explain(Cell cell, Precision precision, const Progress& /*progress*/) const override {
        Explanation explanation = blankWorking(cell);
        explanation.remark = "Most popular";
        Step step{"Count the item's users"};
        step.cells.addRow(Axis::Items, cell.item);
        step.say(QString("Count everyone who has %1 %2. Nothing about this user comes into it.")
                     .arg(ratings().holdsInteractions() ? "chosen" : "given any rating to",
                          mention(ratings(), Axis::Items, cell.item)));
        explanation.result =
            step.work(math::symbol("score"), math::number(ratings().ofItem(cell.item).count), precision);
        explanation.steps.push_back(std::move(step));
        return explanation;
    }

    QString description() const override { return "How many users have it. The same for everyone."; }
    int decimals(int /*usual*/) const override { return 0; }
    std::shared_ptr<const Ranker> following(const Ratings& edited) const override {
        return rankByPopularity(edited);
    }

private:
    std::vector<int> order_;
};

} // namespace

std::vector<int> byPopularity(const Ratings& ratings) {
    std::vector<int> order = ratings.items().byName();
    std::ranges::stable_sort(order, std::greater(), [&](int item) { return ratings.ofItem(item).count; });
    return order;
}

std::shared_ptr<const Ranker> rankByPopularity(const Ratings& ratings) {
    return std::make_shared<PopularityRanker>(ratings);
}

} // namespace lacuna
