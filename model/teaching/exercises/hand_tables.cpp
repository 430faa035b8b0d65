#include "model/teaching/exercises/hand_tables.h"

#include "model/ratings/mention.h"
#include "model/rendering/short_names.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace lacuna {
namespace {

Ratings withExerciseNames(int users, int items, std::vector<Rating> ratings) {
    static const QStringList people{"Ada", "Ben", "Cleo", "Dev", "Eva", "Finn"};
    static const QStringList films{"Heat", "Jaws", "Klaus", "Luca", "Moana"};
    return {Names(people.first(users)), Names(films.first(items)), std::move(ratings)};
}

std::vector<int> ratedRows(const Ratings& ratings) {
    std::vector<int> rows;
    for (int row = 0; row < ratings.userCount(); ++row) {
        if (!ratings.ofUser(row).empty()) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// The `count` best of a random few of the candidates, in order.
template <typename Merit>
std::vector<int> bestOfSome(std::span<const int> candidates, int count, Random& random, Merit merit) {
    std::vector<int> best = sampleBelow(int(candidates.size()), 8 * count, random);
    std::ranges::transform(best, best.begin(), [&](int place) { return candidates[place]; });
    random.shuffle(best);
    std::ranges::stable_sort(best, std::greater(), merit);
    best.resize(std::min<std::size_t>(best.size(), count));
    std::ranges::sort(best);
    return best;
}

} // namespace

Ratings freshTable(int rows, int columns, Axis along, Random& random) {
    std::vector<Rating> ratings;
    for (int row = 0; row < rows; ++row) {
        const int gaps = random.below(4) == 0 ? (columns > 4 ? 2 : 0) : 1;
        std::vector<int> values(columns - gaps);
        do {
            std::ranges::generate(values, [&] { return 1 + random.below(5); });
        } while (2 * std::accumulate(values.begin(), values.end(), 0) % int(values.size()) != 0);
        const std::vector<int> rated = sampleBelow(columns, int(values.size()), random);
        for (std::size_t at = 0; at < rated.size(); ++at) {
            const Cell cell = along == Axis::Users ? Cell{row, rated[at]} : Cell{rated[at], row};
            ratings.push_back({cell.user, cell.item, double(values[at])});
        }
    }
    return along == Axis::Users ? withExerciseNames(rows, columns, std::move(ratings))
                                : withExerciseNames(columns, rows, std::move(ratings));
}

Ratings freshClicks(Random& random) {
    constexpr int users = 4;
    constexpr int items = 5;
    std::vector<Rating> clicks;
    for (int user = 0; user < users; ++user) {
        for (const int item : sampleBelow(items, 2 + random.below(3), random)) {
            clicks.push_back({user, item, 1});
        }
    }
    return withExerciseNames(users, items, std::move(clicks)).as(TableKind::Interactions);
}

Factors freshFactors(int users, int items, Random& random) {
    Factors factors{0, FactorRows(users, 2), FactorRows(items, 2)};
    std::ranges::generate(factors.users.values, [&] { return 1 + random.below(3); });
    std::ranges::generate(factors.items.values, [&] { return std::array{-0.5, 0.5, 1.0}[random.below(3)]; });
    // The first factor is general appeal, which keeps the product on the scale.
    for (int item = 0; item < items; ++item) {
        factors.items.row(item)[0] = 0.5 * (1 + random.below(4));
    }
    return factors;
}

Ratings tableNear(const Factors& factors, Random& random) {
    std::vector<Rating> ratings;
    for (int user = 0; user < factors.users.size(); ++user) {
        const int gap = random.below(factors.items.size());
        for (int item = 0; item < factors.items.size(); ++item) {
            const int halves = int(2 * factors.estimate({user, item})) + random.below(4) - 1;
            if (item != gap) {
                ratings.push_back({user, item, double(std::clamp(halves / 2, 1, 5))});
            }
        }
    }
    return withExerciseNames(factors.users.size(), factors.items.size(), std::move(ratings));
}

Ratings excerpt(const Ratings& source, Random& random) {
    constexpr int mostWhole = 8;
    if (source.activeUserCount() <= mostWhole && source.activeItemCount() <= mostWhole) {
        return source.picked(ratedRows(source), ratedRows(source.transposed()));
    }
    const SparseRow& row = source.ofUser(random.below(source.userCount()));
    if (row.empty()) {
        return {};
    }
    // Items that everyone rated would leave no gap to ask about.
    const int plenty = source.activeUserCount() * 2 / 3;
    const std::vector<int> items = bestOfSome(
        row.columns(), 5, random, [&](int item) { return std::min(source.ofItem(item).count, plenty); });
    std::set<int> raters;
    for (const int item : items) {
        const std::span<const int> all = source.ofItem(item).columns();
        for (const int place : sampleBelow(int(all.size()), 20, random)) {
            raters.insert(all[place]);
        }
    }
    // A row with one gap is as good as a full one.
    const std::vector<int> users =
        bestOfSome(std::vector(raters.begin(), raters.end()), 6, random, [&](int user) {
            const auto rated =
                std::ranges::count_if(items, [&](int item) { return source.at({user, item}).has_value(); });
            return std::min<qsizetype>(rated, std::ssize(items) - 1);
        });
    std::vector<Rating> ratings;
    for (int user = 0; user < std::ssize(users); ++user) {
        for (int item = 0; item < std::ssize(items); ++item) {
            if (const std::optional<double> value = source.at({users[user], items[item]})) {
                ratings.push_back({user, item, *value});
            }
        }
    }
    return {source.users().picked(users), source.items().picked(items), std::move(ratings)};
}

Ratings withSpokenNames(const Ratings& table) {
    const auto spoken = [&](const Names& names, Axis axis) {
        QStringList titles;
        for (int index = 0; index < names.size(); ++index) {
            titles << openingMention(table, axis, index);
        }
        const QMap<QString, QString> shortened = shortNames(titles);
        std::ranges::transform(titles, titles.begin(),
                               [&](const QString& title) { return shortened.value(title, title); });
        return names.withTitles(titles);
    };
    return table.withNames(spoken(table.users(), Axis::Users), spoken(table.items(), Axis::Items));
}

QMap<QString, QString> namesCutShort(const Ratings& table, const Ratings& source) {
    QMap<QString, QString> shortened;
    for (const Axis axis : {Axis::Users, Axis::Items}) {
        const Names shown = table.along(axis).users();
        const Names all = source.along(axis).users();
        for (int index = 0; index < shown.size(); ++index) {
            const QString full = openingMention(source, axis, *all.find(shown.id(index)));
            if (full != shown.label(index)) {
                shortened[full] = shown.label(index);
            }
        }
    }
    return shortened;
}

std::vector<int> sampleBelow(int limit, int count, Random& random) {
    // Floyd's algorithm.
    std::set<int> chosen;
    for (int top = std::max(0, limit - count); top < limit; ++top) {
        if (!chosen.insert(random.below(top + 1)).second) {
            chosen.insert(top);
        }
    }
    return {chosen.begin(), chosen.end()};
}

Listing ratingsListing(const Ratings& table, std::optional<Cell> asked) {
    Listing listing{{QString()}};
    for (int item = 0; item < table.itemCount(); ++item) {
        listing.headings << table.items().label(item);
    }
    for (int user = 0; user < table.userCount(); ++user) {
        auto& row = listing.rows.emplace_back();
        row.push_back({table.users().label(user)});
        for (int item = 0; item < table.itemCount(); ++item) {
            const std::optional<double> rating = table.at({user, item});
            row.push_back(rating ? Listing::Entry{*rating}
                          : asked == Cell{user, item}
                              ? Listing::Entry{QString("?"), Listing::Emphasis::Strong}
                              : Listing::Entry{QString("–"), Listing::Emphasis::Faint});
        }
    }
    return listing;
}

} // namespace lacuna
