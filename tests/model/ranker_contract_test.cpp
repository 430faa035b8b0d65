#include "model/core/error.h"
#include "model/core/parallel.h"
#include "model/methods/rankers.h"
#include "tests/support/genres.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

#include <numeric>

namespace lacuna::test {

/// What every ranker promises.
class RankerContractTest : public QObject {
    Q_OBJECT

    static Ratings sample() {
        QFETCH_GLOBAL(const TableKind, kind);
        return plantedGenres(160, 40, 1).as(kind);
    }

    static std::shared_ptr<const Ranker> fitted(const Ratings& ratings, const Progress& progress = {}) {
        QFETCH_GLOBAL(const ListEntry, entry);
        return fitRanker(ratings, settingsOf(entry, {}), progress);
    }

    static std::vector<RankedList> everyonesLists(const Ranker& ranker, ListShape shape = {}) {
        std::vector<int> users(ranker.ratings().userCount());
        std::iota(users.begin(), users.end(), 0);
        return ranker.lists(users, shape);
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<ListEntry>("entry");
        QTest::addColumn<TableKind>("kind");
        for (int entry = 0; entry < std::ssize(listChoices()); ++entry) {
            const QString name = listChoices()[entry].name;
            QTest::newRow(qPrintable(name)) << ListEntry(entry) << TableKind::Ratings;
            if (ListEntry(entry) != ListEntry::Prediction) {
                QTest::newRow(qPrintable(name + ", interactions"))
                    << ListEntry(entry) << TableKind::Interactions;
            }
        }
    }

    void cleanup() { limitThreads(0); }

    void aListHoldsEachUnratedItemOnceAndBestFirst() {
        const Ratings ratings = sample();
        const auto ranker = fitted(ratings);
        const auto whole = everyonesLists(*ranker, {1000});
        const auto tops = everyonesLists(*ranker, {5});
        for (int user = 0; user < ratings.userCount(); ++user) {
            QSet<int> seen(ratings.ofUser(user).columns().begin(), ratings.ofUser(user).columns().end());
            QCOMPARE(std::ssize(whole[user]), ratings.itemCount() - seen.size());
            std::ranges::for_each(whole[user], [&](const RankedItem& entry) { seen << entry.item; });
            QCOMPARE(seen.size(), ratings.itemCount());
            QVERIFY(std::ranges::is_sorted(whole[user], std::greater(),
                                           [](const RankedItem& entry) { return float(entry.score); }));
            QVERIFY(std::ranges::equal(tops[user], std::span(whole[user]).first(5)));
            // One row and a panel of rows are summed in different orders.
            QVERIFY(std::ranges::equal(
                ranker->list(user, {5}), tops[user], [](RankedItem alone, RankedItem together) {
                    return alone.item == together.item && std::abs(alone.score - together.score) < 1e-12;
                }));
        }
    }

    void theWorkingComesToTheScoreAndEachEntryHasAReason() {
        const auto ranker = fitted(sample());
        const RankedList list = ranker->list(7, {.length = 1000, .includeRated = true});
        QCOMPARE(std::ssize(list), ranker->ratings().itemCount());
        const QStringList reasons = ranker->reasons(7, list);
        QCOMPARE(reasons.size(), std::ssize(list));
        QVERIFY(!reasons.contains(QString()));
        for (const auto& [item, score] : list) {
            const Explanation working = ranker->explain({7, item});
            QVERIFY(!working.steps.empty());
            LACUNA_NEAR(working.result.value_or(qQNaN()), score, 1e-4);
        }
    }

    void theOrderOfRowsAndColumnsChangesNothing() {
        const Ratings ratings = sample();
        const Ratings other = shuffled(ratings, 2).as(ratings.kind());
        const auto first = everyonesLists(*fitted(ratings));
        const auto second = everyonesLists(*fitted(other));
        for (int user = 0; user < ratings.userCount(); ++user) {
            const RankedList& same = second[*other.users().find(ratings.users().id(user))];
            for (std::size_t place = 0; place < same.size(); ++place) {
                QCOMPARE(other.items().id(same[place].item), ratings.items().id(first[user][place].item));
                LACUNA_NEAR(same[place].score, first[user][place].score, 1e-9);
            }
        }
    }

    void theNumberOfThreadsChangesNothing() {
        const auto onAll = everyonesLists(*fitted(sample()));
        limitThreads(1);
        QVERIFY(everyonesLists(*fitted(sample())) == onAll);
    }

    void oddTablesGiveFiniteScores() {
        const TableKind kind = sample().kind();
        for (const char* text : {"user,x\nA,3", "user,x,y,z\nA,2,2,\nB,2,,2\nNew,,,",
                                 "user,x,y,z\nA,1,,\nB,,1000000,", "user,x,y\nA,5,4\nB,1,2"}) {
            const auto ranker = fitted(table(text).as(kind));
            for (int user = 0; const RankedList& list : everyonesLists(*ranker, {.includeRated = true})) {
                QCOMPARE(ranker->reasons(user, list).size(), ranker->ratings().itemCount());
                for (const auto& [item, score] : list) {
                    QVERIFY2(std::isfinite(score) && std::isfinite(*ranker->explain({user, item}).result),
                             text);
                }
                ++user;
            }
        }
        QVERIFY_THROWS_EXCEPTION(DataError, fitted(table("user,x\nA,").as(kind)));
    }

    void itCanBeCancelled() {
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, fitted(sample(), cancelled)->list(0, {}, cancelled));
    }
};

LACUNA_TEST(RankerContractTest)

} // namespace lacuna::test

#include "ranker_contract_test.moc"
