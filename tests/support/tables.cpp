#include "tests/support/tables.h"

#include "model/core/random.h"
#include "model/scene/selection.h"

namespace lacuna::test {

Ratings table(const QString& text) {
    const QStringList lines = text.trimmed().split('\n');
    QStringList users;
    std::vector<Rating> known;
    for (const QString& line : lines.mid(1)) {
        const QStringList fields = line.trimmed().split(',');
        for (int column = 1; column < fields.size(); ++column) {
            if (!fields[column].trimmed().isEmpty()) {
                known.push_back({int(users.size()), column - 1, fields[column].toDouble()});
            }
        }
        users << fields[0];
    }
    return {Names(users), Names(lines[0].trimmed().split(',').mid(1)), std::move(known)};
}

Ratings randomTable(int users, int items, double density, int seed) {
    const auto numbered = [](const QString& prefix, int count) {
        QStringList ids;
        for (int index = 0; index < count; ++index) {
            ids << prefix + QString::number(index);
        }
        return Names(ids);
    };
    Random random(seed);
    std::vector<Rating> known;
    for (int user = 0; user < users; ++user) {
        for (int item = 0; item < items; ++item) {
            if (random.uniform() < density) {
                known.push_back({user, item, 1 + random.below(9) / 2.0});
            }
        }
    }
    return {numbered("u", users), numbered("i", items), std::move(known)};
}

Ratings shuffled(const Ratings& ratings, int seed) {
    Random random(seed);
    std::vector<int> users = ratings.users().byName();
    std::vector<int> items = ratings.items().byName();
    random.shuffle(users);
    random.shuffle(items);
    return ratings.picked(users, items);
}

Ratings melbourne() {
    return table(R"(user,Iron Man,Superman,Batman,Spiderman,Ant-Man,Wonder Woman
                    Anne,3,,3,3.5,2.5,3
                    Bob,4,3.5,2.5,4,3,3
                    Chris,3,3,3,,,4
                    Dave,,3.5,2,4,2.5,
                    Eve,,3,,3,2,5
                    Frank,2.5,4,,5,3.5,5
                    Gary,,4.5,3,4,2,)");
}

bool sameTable(const Ratings& a, const Ratings& b) {
    bool same = haveSameNames(a, b) && a.size() == b.size();
    a.forEach([&](const Rating& rating) { same = same && b.at(rating.cell()) == rating.value; });
    return same;
}

Cell cellOf(const Ratings& ratings, const QString& user, const QString& item) {
    return {ratings.users().find(user).value(), ratings.items().find(item).value()};
}

std::vector<Cell> allCells(const Ratings& ratings) {
    std::vector<Cell> cells;
    for (int user = 0; user < ratings.userCount(); ++user) {
        for (int item = 0; item < ratings.itemCount(); ++item) {
            cells.push_back({user, item});
        }
    }
    return cells;
}

} // namespace lacuna::test
