#include "model/scene/typed_factors.h"

#include <algorithm>
#include <cmath>

namespace lacuna {
namespace {

/// Whether the list holds exactly as many finite numbers as `numbers` has room for.
bool readTypedNumbers(const QVariant& list, std::span<double> numbers) {
    const QVariantList values = list.toList();
    bool fits = std::size_t(values.size()) == numbers.size();
    for (int at = 0; fits && at < values.size(); ++at) {
        numbers[at] = values[at].toDouble(&fits);
        fits = fits && std::isfinite(numbers[at]);
    }
    return fits;
}

std::optional<FactorRows> typedRows(const QVariantList& lists, int count, int rank) {
    if (lists.size() != count) {
        return std::nullopt;
    }
    FactorRows rows(count, rank);
    for (int row = 0; row < count; ++row) {
        if (!readTypedNumbers(lists[row], rows.row(row))) {
            return std::nullopt;
        }
    }
    return rows;
}

std::optional<Factors> typedFactors(const QVariantMap& map, const Ratings& ratings) {
    const int rank = int(map["u"].toList().value(0).toList().size());
    const auto users = typedRows(map["u"].toList(), ratings.userCount(), rank);
    const auto items = typedRows(map["v"].toList(), ratings.itemCount(), rank);
    if (rank == 0 || !users || !items) {
        return std::nullopt;
    }
    Factors factors{0, *users, *items};
    const bool complete =
        !map.contains("mean") || (readTypedNumbers(QVariantList{map["mean"]}, {&factors.mean, 1}) &&
                                  readTypedNumbers(map["userBiases"], factors.users.biases) &&
                                  readTypedNumbers(map["itemBiases"], factors.items.biases));
    return complete ? std::optional(factors) : std::nullopt;
}

QVariant writtenNumbers(std::span<const double> numbers) {
    return QVariantList(numbers.begin(), numbers.end());
}

QVariant writtenRows(const FactorRows& rows) {
    QVariantList lists;
    for (int row = 0; row < rows.size(); ++row) {
        lists.push_back(writtenNumbers(rows.row(row)));
    }
    return lists;
}

FactorRows carriedRows(const FactorRows& rows, const Names& before, const Names& after) {
    // With as many names as before, the edit was of ratings or a renaming.
    if (before.size() == after.size()) {
        return rows;
    }
    FactorRows carried(after.size(), rows.rank);
    for (int index = 0; index < after.size(); ++index) {
        if (const std::optional<int> old = before.find(after.id(index))) {
            std::ranges::copy(rows.row(*old), carried.row(index).begin());
            carried.biases[index] = rows.biases[*old];
        }
    }
    return carried;
}

} // namespace

QVariantMap writtenFactors(const TypedFactors& typed) {
    const auto& [mean, users, items] = typed.factors;
    QVariantMap map{{"u", writtenRows(users)}, {"v", writtenRows(items)}};
    if (typed.biases) {
        map.insert({{"mean", mean},
                    {"userBiases", writtenNumbers(users.biases)},
                    {"itemBiases", writtenNumbers(items.biases)}});
    }
    return map;
}

std::shared_ptr<const TypedFactors> readFactors(const QVariantMap& written, const Ratings& ratings) {
    const std::optional<Factors> factors = typedFactors(written, ratings);
    return factors ? std::make_shared<const TypedFactors>(TypedFactors{*factors, written.contains("mean")})
                   : nullptr;
}

std::shared_ptr<const TypedFactors> factorsAfterEdit(const Scene& before, const Ratings& after) {
    if (!before.typedFactors) {
        return nullptr;
    }
    auto typed = std::make_shared<TypedFactors>(*before.typedFactors);
    auto& [mean, users, items] = typed->factors;
    if (after.sameAs(before.ratings.transposed())) {
        std::swap(users, items);
    } else {
        users = carriedRows(users, before.ratings.users(), after.users());
        items = carriedRows(items, before.ratings.items(), after.items());
    }
    return typed;
}

} // namespace lacuna
