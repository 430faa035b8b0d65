#include "model/core/error.h"
#include "model/core/random.h"
#include "model/io/read.h"
#include "model/scene/cell_block.h"
#include "model/scene/selection.h"
#include "model/scene/structure.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

namespace lacuna::test {

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addsUnderNamesThatAreFree() {
        const Ratings ratings = withAdded(table("user,x\nUser 2,4"), Axis::Users, 2);
        QCOMPARE(ratings.users().ids(), (QStringList{"User 2", "User 3", "User 4"}));
        QCOMPARE(ratings.size(), 1);
        QCOMPARE(blankTable(1, 2).items().ids(), (QStringList{"Item 1", "Item 2"}));
    }

    void renamesAnIdOrATitle() {
        const Ratings ratings(Names({"A", "B"}), Names({"7", "8"}, {"Alien", "Heat"}), {{1, 0, 4}});
        QCOMPARE(withRenamed(ratings, Axis::Users, 1, " Bo ").users().ids(), (QStringList{"A", "Bo"}));
        const Ratings retitled = withRenamed(ratings, Axis::Items, 0, "Heat");
        QCOMPARE(retitled.items().ids(), ratings.items().ids());
        QCOMPARE(retitled.items().label(0), "Heat");
        QCOMPARE(retitled.at({1, 0}), 4.0);
        QCOMPARE(withAdded(retitled, Axis::Items, 1).items().label(2), "Item 3");
        QVERIFY_THROWS_EXCEPTION(DataError, withRenamed(ratings, Axis::Users, 1, "A"));
        QVERIFY_THROWS_EXCEPTION(DataError, withRenamed(ratings, Axis::Users, 1, " "));
    }

    void removingLeavesEveryOtherRating() {
        for (int seed = 0; seed < 20; ++seed) {
            const Ratings before = randomTable(6, 6, 0.6, seed);
            const Axis axis = seed % 2 == 0 ? Axis::Users : Axis::Items;
            const int gone = Random(seed).below(6);
            const Ratings after = withRemoved(before, axis, std::vector{gone});
            QCOMPARE(after.along(axis).userCount(), 5);
            QVERIFY(!after.along(axis).users().find(before.along(axis).users().id(gone)));
            for (const Cell cell : allCells(after)) {
                QCOMPARE(after.at(cell),
                         before.at(cellOf(before, after.users().id(cell.user), after.items().id(cell.item))));
            }
        }
    }

    void pastesWhatWasCopied() {
        for (int seed = 0; seed < 60; ++seed) {
            const Ratings source = randomTable(1 + seed % 4, 1 + seed % 3, 0.5, seed);
            const CellBlock all{source.users().byName(), source.items().byName()};
            const Ratings full = withFilled(source, all, 9);
            const Ratings pasted = withPasted(full, all, readRange(blockText(source, all)));
            QVERIFY(haveSameNames(pasted, source));
            for (const Cell cell : allCells(source)) {
                QCOMPARE(pasted.at(cell), source.at(cell));
            }
        }
    }

    void pastingGrowsTheTable() {
        const Ratings pasted =
            withPasted(table("user,x,y\nA,1,2\nB,3,4"), {{1}, {1}}, {{"5", "2,5"}, {"NA", "0"}});
        QCOMPARE(blockText(pasted, {{0, 1, 2}, {0, 1, 2}}), "1\t2\t\n3\t5\t2.5\n\t\t0\n");
        QVERIFY_THROWS_EXCEPTION(DataError, withPasted(pasted, {{0}, {0}}, {{"3..5"}}));
    }

    void anEditThatChangesNothingIsNoEdit() {
        const Ratings ratings = table("user,x,y\nA,1,");
        QVERIFY(withFilled(ratings, {{0}, {0}}, 1).sameAs(ratings));
        QVERIFY(withFilled(ratings, {{0}, {1}}, std::nullopt).sameAs(ratings));
    }

    void tellsATableFromARange() {
        QVERIFY(hasNames({{"", "Alien", "Brave"}, {"Ada", "4", "5"}}));
        QVERIFY(hasNames({{"Ada", "4"}, {"Ben", "5"}}));
        QVERIFY(!hasNames({{"NA", "not seen"}, {"4", "5"}}));
        QVERIFY(!hasNames({{"3..5", "4x"}, {"4", "5"}}));
    }

    void theSelectionStaysWithItsUserAndItem() {
        const Ratings ratings = randomTable(4, 3, 0.5, 1);
        const Ratings fewer = withRemoved(ratings, Axis::Users, std::vector{0});
        QVERIFY(selectionAfterEdit(ratings, Cell{2, 1}, fewer) == (Cell{1, 1}));
        QVERIFY(selectionAfterEdit(ratings, Cell{3, 1}, withRemoved(ratings, Axis::Users, std::vector{3})) ==
                (Cell{2, 1}));
        QVERIFY(selectionAfterEdit(ratings, Cell{3, 1}, ratings.transposed()) == (Cell{1, 3}));
        QVERIFY(!selectionAfterEdit(ratings, Cell{3, 1}, Ratings()));
    }

    void startsOnAGap() {
        for (const Ratings& ratings : {melbourne(), randomTable(80, 60, 0.3, 1)}) {
            QVERIFY(!ratings.at(interestingCell(ratings).value()));
        }
        QVERIFY(interestingCell(table("user,x\nA,1")) == (Cell{0, 0}));
        QVERIFY(!interestingCell({}));
    }
};

LACUNA_TEST(EditingTest)

} // namespace lacuna::test

#include "editing_test.moc"
