#include "model/core/parallel.h"
#include "model/core/text.h"
#include "model/rankers/best_scored.h"
#include "model/rankers/rankers.h"
#include "model/rankers/reasons.h"
#include "model/ratings/mention.h"
#include "model/settings/defaults.h"
#include "model/settings/measures.h"
#include "model/similarity/rankings.h"

// A sum of similarities, and not a mean of ratings, so that an item which many neighbours like beats one that
// a single neighbour loves.
namespace lacuna {
namespace {

class NeighbourRanker : public Ranker {
public:
    NeighbourRanker(const Ratings& ratings, const Settings& settings, const Progress& progress)
        : Ranker(ratings), liking_(ratings, settings.scale), rankings_(ratings, settings, 0, progress) {}

    Explanation explain(Cell cell, Precision precision, const Progress& progress) const override {
        const Axis axis = similarities().between();
        Explanation explanation = blankWorking(cell);
        explanation.remark = QString("Similar %1s").arg(nounFor(axis));
        Step find{axis == Axis::Users ? "Find the neighbours who like it"
                                      : "Compare it with the user's likes"};
        find.say((liking_.rule() + ' ' + description()).trimmed());
        Listing listing{{axis == Axis::Users ? "Neighbour" : "Item", "Similarity"}};
        std::vector<Formula> terms;
        const auto parts = contributions(cell.user, {{cell.item}}, progress);
        for (const auto& [index, similarity] : parts[0]) {
            listing.rows.push_back(
                {{openingMention(ratings(), axis, index)}, {precision.carried(similarity)}});
            terms.push_back(math::number(precision.carried(similarity)));
            find.cells.add(axis == Axis::Users ? Cell{index, cell.item} : Cell{cell.user, index});
        }
        if (terms.empty()) {
            find.say("There are none.");
        }
        addAbridged(find, std::move(listing), nounFor(axis));
        Step add{"Add up the similarities"};
        explanation.result = add.work(math::symbol("score"), abridgedSum(terms, nounFor(axis)), precision);
        explanation.steps = {find, add};
        return explanation;
    }

    std::shared_ptr<const Ranker> following(const Ratings& edited) const override {
        return rankByNeighbours(edited, similarities().settings(), {});
    }

protected:
    const Similarities& similarities() const { return rankings_.similarities(); }
    QString measureName() const { return labelOf(similarities().settings().similarity); }

    /// For each entry, the terms of its score, largest first.
    virtual std::vector<std::vector<Contribution>> contributions(int user, const RankedList& list,
                                                                 const Progress& progress) const = 0;

    Liking liking_;
    Rankings rankings_;
};

class SimilarUsers final : public NeighbourRanker {
public:
    SimilarUsers(const Ratings& ratings, const Settings& settings, const Progress& progress)
        : NeighbourRanker(ratings, settings, progress), k_(kOf(settings, ratings)) {}

    std::vector<RankedList> lists(std::span<const int> users, ListShape shape,
                                  const Progress& progress) const override {
        std::vector<RankedList> all(users.size());
        const auto add = [&](int place, const Ranking& ranking) {
            std::vector<double> scores(ratings().itemCount());
            for (int rank = 0; rank < countOf(ranking); ++rank) {
                const SparseRow& row = ratings().ofUser(ranking.others[rank]);
                for (int at = 0; at < row.count; ++at) {
                    scores[ratings().items().placeByName(row.columnData[at])] +=
                        liking_.isLiked(row.valueData[at]) ? ranking.similarities[rank] : 0;
                }
            }
            all[place] =
                bestScored(ratings(), users[place], ratings().items().byName(), scores.data(), shape);
        };
        rankings_.forEachAmong(users, ratings().users().byName(), add, progress);
        return all;
    }

    QStringList reasons(int user, const RankedList& list, const Progress& progress) const override {
        QStringList lines;
        for (const std::vector<Contribution>& parts : contributions(user, list, progress)) {
            // A third name is hardly longer than "1 more".
            QStringList names;
            for (const Contribution& part : std::span(parts).first(parts.size() > 3 ? 2 : parts.size())) {
                names << mention(ratings(), Axis::Users, part.index);
            }
            if (parts.size() > 3) {
                names << countText(std::ssize(parts) - 2) + " more like you";
            }
            lines << (parts.empty()
                          ? "No neighbour points to it. " +
                                popularityReason(ratings(), list[lines.size()].item)
                          : (ratings().holdsInteractions() ? "Chosen by " : "Liked by ") + listText(names));
        }
        return lines;
    }

    QString description() const override {
        return QString("The summed similarity of those among the %1 who like it, by %2.")
            .arg(countText(k_, "nearest user"), measureName());
    }

private:
    int countOf(const Ranking& ranking) const { return std::min(k_, int(ranking.others.size())); }

    std::vector<std::vector<Contribution>> contributions(int user, const RankedList& list,
                                                         const Progress& progress) const override {
        std::vector<std::vector<Contribution>> parts(list.size());
        const auto gather = [&](int /*place*/, const Ranking& ranking) {
            for (std::size_t entry = 0; entry < list.size(); ++entry) {
                for (int rank = 0; rank < countOf(ranking); ++rank) {
                    const auto rating = ratings().at({ranking.others[rank], list[entry].item});
                    if (rating && liking_.isLiked(*rating)) {
                        parts[entry].push_back({ranking.others[rank], ranking.similarities[rank]});
                    }
                }
            }
        };
        rankings_.forEach({&user, 1}, gather, progress);
        return parts;
    }

    int k_;
};

class SimilarItems final : public NeighbourRanker {
public:
    using NeighbourRanker::NeighbourRanker;

    std::vector<RankedList> lists(std::span<const int> users, ListShape shape,
                                  const Progress& progress) const override {
        // Every block of users compares the items again, so the blocks are large.
        const std::size_t height = std::size_t(8) * usersAtOnce();
        const int blocks = int((users.size() + height - 1) / height);
        std::vector<RankedList> all(users.size());
        for (int block = 0; block < blocks; ++block) {
            const std::size_t first = block * height;
            const auto some = users.subspan(first, std::min(height, users.size() - first));
            const auto scores = scoresOf(some, progress.stage(block, blocks));
            parallelFor(int(some.size()), [&](int place) {
                all[first + place] = bestScored(ratings(), some[place], similarities().everyone(),
                                                scores[place].data(), shape);
            });
        }
        return all;
    }

    QStringList reasons(int user, const RankedList& list, const Progress& progress) const override {
        QStringList lines;
        for (const std::vector<Contribution>& parts : contributions(user, list, progress)) {
            lines << reasonFromItems(ratings(), {user, list[lines.size()].item}, liking_, parts);
        }
        return lines;
    }

    QString description() const override {
        return QString("Its summed similarity to the items that the user likes, by %1.").arg(measureName());
    }

private:
    bool likes(Cell cell) const {
        const auto rating = ratings().at(cell);
        return rating && liking_.isLiked(*rating);
    }

    /// The items that any of these users likes, by name.
    std::vector<int> likedBy(std::span<const int> users) const {
        std::vector<char> liked(ratings().itemCount());
        for (const int user : users) {
            ratings().forEachOf(user, [&](const Rating& rating) {
                liked[rating.item] |= char(liking_.isLiked(rating.value));
            });
        }
        std::vector<int> items = ratings().items().byName();
        std::erase_if(items, [&](int item) { return liked[item] == 0; });
        return items;
    }

    /// Only a similarity above 0 counts, and no item is its own neighbour.
    std::vector<double> likenesses(std::span<const int> rows, const Progress& progress) const {
        std::vector<double> block =
            similarities().block(rows, similarities().everyone(), Quantity::Similarity, progress);
        std::ranges::replace_if(block, [](double similarity) { return !(similarity > 0); }, 0);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            block[row * ratings().itemCount() + rows[row]] = 0;
        }
        return block;
    }

    std::vector<std::vector<double>> scoresOf(std::span<const int> users, const Progress& progress) const {
        const std::vector<int> liked = likedBy(users);
        const std::size_t width = ratings().itemCount();
        const std::size_t height = usersAtOnce();
        std::vector scores(users.size(), std::vector<double>(width));
        for (std::size_t first = 0; first < liked.size(); first += height) {
            progress.report(double(first) / double(liked.size()));
            const auto rows = std::span(liked).subspan(first, std::min(height, liked.size() - first));
            const std::vector<double> block = likenesses(rows, progress.silent());
            parallelFor(int(users.size()), [&](int place) {
                for (std::size_t row = 0; row < rows.size(); ++row) {
                    if (likes({users[place], rows[row]})) {
                        std::ranges::transform(scores[place], std::span(block).subspan(row * width, width),
                                               scores[place].begin(), std::plus());
                    }
                }
            });
        }
        return scores;
    }

    std::vector<std::vector<Contribution>> contributions(int user, const RankedList& list,
                                                         const Progress& progress) const override {
        const std::vector<int> liked = likedBy({&user, 1});
        std::vector<std::vector<Contribution>> all;
        for (const RankedItem& entry : list) {
            std::vector<Contribution>& parts = all.emplace_back();
            const std::vector<double> row =
                similarities().block({&entry.item, 1}, liked, Quantity::Similarity, progress);
            for (std::size_t at = 0; at < liked.size(); ++at) {
                if (row[at] > 0 && liked[at] != entry.item) {
                    parts.push_back({liked[at], row[at]});
                }
            }
            sortContributions(parts, ratings().items());
        }
        return all;
    }
};

} // namespace

std::shared_ptr<const Ranker> rankByNeighbours(const Ratings& ratings, const Settings& settings,
                                               const Progress& progress) {
    if (settings.axis() == Axis::Items) {
        return std::make_shared<SimilarItems>(ratings, settings, progress);
    }
    return std::make_shared<SimilarUsers>(ratings, settings, progress);
}

} // namespace lacuna
