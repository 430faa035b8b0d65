#include "model/core/text.h"
#include "tests/reference/neighbours.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"
#include "tests/views/page_rig.h"
#include "views/similarity/similarity_page.h"

#include <QImage>

namespace lacuna::test {

class SimilarityPageTest : public QObject {
    Q_OBJECT
    using Rig = PageRig<SimilarityPage>;

    static Heatmap& mapOf(Rig& rig) { return rig.shown<Heatmap>("similarityMap"); }

    /// Checks each cell on screen against `expected(first, second)`.
    template <typename Expected>
    static void checkView(Rig& rig, const Names& names, Expected expected) {
        const HeatGrid& grid = mapOf(rig).grid();
        const QRect view = mapOf(rig).view();
        for (int row = view.top(); row <= view.bottom(); ++row) {
            for (int column = view.left(); column <= view.right(); ++column) {
                const std::optional<double> wanted =
                    expected(*names.find(grid.rowNames[row]), *names.find(grid.columnNames[column]));
                QCOMPARE(std::isnan(*grid.at({column, row})), !wanted);
                if (wanted) {
                    LACUNA_NEAR(*grid.at({column, row}), *wanted, 1e-9);
                }
            }
        }
    }

private Q_SLOTS:
    void showsEachQuantityForUsersAndItems() {
        const Ratings ratings = randomTable(9, 7, 0.45, 2);
        const Settings settings{.similarity = Measure::Method2};
        Rig rig({.ratings = ratings, .settings = settings, .selection = Cell{0, 0}});
        QVERIFY(
            std::ranges::any_of(mapOf(rig).grid().values, [](double value) { return std::isnan(value); }));
        for (const Axis axis : {Axis::Users, Axis::Items}) {
            const Names names = ratings.along(axis).users();
            rig.click(axis == Axis::Users ? "users" : "items");
            QCOMPARE(mapOf(rig).view().height(), names.size());
            rig.click("similarity");
            checkView(rig, names,
                      [&](int a, int b) { return reference::similarity(ratings, axis, a, b, settings); });
            rig.click("distance");
            checkView(rig, names,
                      [&](int a, int b) { return reference::distance(ratings, axis, a, b, settings); });
            rig.click("overlap");
            checkView(rig, names, [&](int a, int b) { return reference::overlap(ratings, axis, a, b); });
        }
        rig.click("table");
        QCOMPARE(mapOf(rig).grid().rowNames, ratings.items().ids());
    }

    void darkerIsNearer() {
        Rig rig({.ratings = table("user,x,y\nA,1,1\nB,1,2\nC,5,5"), .selection = Cell{0, 0}});
        rig.click("table");
        for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
            applyTheme(appearance);
            for (const char* quantity : {"similarity", "distance"}) {
                rig.click(quantity);
                const QImage picture = mapOf(rig).grab().toImage();
                const auto greyOf = [&](QPoint cell) {
                    return qGray(picture.pixel(mapOf(rig).rectOf(cell).topLeft().toPoint() + QPoint(8, 8)));
                };
                QVERIFY(greyOf({0, 1}) + 50 < greyOf({0, 2}));
            }
        }
    }

    void aClickChoosesThePairAndListsTheMostSimilar() {
        const Ratings ratings = randomTable(9, 7, 0.7, 5);
        Rig rig({.ratings = ratings, .settings = {.method = Method::ItemBased}, .selection = Cell{0, 0}});
        const auto itemAt = [&](int place) {
            return *ratings.items().find(mapOf(rig).grid().rowNames[place]);
        };
        rig.click(mapOf(rig), mapOf(rig).rectOf({5, 2}).center().toPoint());
        QVERIFY(rig.scene.pair == (Pair{Axis::Items, itemAt(2), itemAt(5)}));

        std::vector<double> expected;
        for (int other = 0; other < 7; ++other) {
            if (other != itemAt(2)) {
                expected.push_back(*reference::similarity(ratings, Axis::Items, itemAt(2), other, {}));
            }
        }
        std::ranges::sort(expected, std::greater());
        const auto& list = rig.shown<ResultTable>("mostSimilar");
        QCOMPARE(list.rowCount(), 6);
        for (int row = 0; row < 6; ++row) {
            QCOMPARE(list.textAt(row, 1), fixedText(expected[row], 3));
        }
        QCOMPARE(list.textAt(list.currentRow(), 0), ratings.items().id(itemAt(5)));
        rig.scene.settings.k = 5;
        rig.page.setScene(rig.scene);
        QVERIFY(!rig.background.busy());
    }

    /// By Method 1, items that few have rated, all alike, are nearer to the first than one that all rated.
    void leadersWithFewSharedRatingsBringAHint() {
        QString text = "user,a,b,c,d,e\n";
        for (int user = 0; user < 30; ++user) {
            text += QString("u%1,%2,%3").arg(user).arg(2 + user % 3).arg(5 - user % 5) +
                    (user < 2 ? ",3,3,3\n" : ",,,\n");
        }
        Rig rig({.ratings = table(text), .selection = Cell{0, 0}});
        const auto* card = qobject_cast<Card*>(rig.shown<ResultTable>("mostSimilar").parentWidget());
        QCOMPARE(card->caption(), "");
        rig.click("items");
        QVERIFY(card->caption().contains("share few ratings"));
    }

    void aLargeTableIsALabelledSampleUntilZoomed() {
        const Ratings ratings = randomTable(3000, 8, 0.5, 1);
        Rig rig({.ratings = ratings, .selection = Cell{1234, 0}});
        const auto* card = qobject_cast<Card*>(rig.page.figure());
        QVERIFY(card->caption().startsWith("A sample of 1,000 of these 3,000 users"));
        for (int press = 0; press < 8; ++press) {
            QTest::keyClick(&mapOf(rig), Qt::Key_Plus);
        }
        rig.settle();
        QVERIFY(!card->caption().contains("sample"));
        checkView(rig, ratings.users(),
                  [&](int a, int b) { return reference::similarity(ratings, Axis::Users, a, b, {}); });

        rig.scene = {.ratings = table("user,x\nA,3"), .selection = Cell{0, 0}};
        rig.settle();
        QCOMPARE(mapOf(rig).view(), QRect(0, 0, 1, 1));
        rig.scene = {};
        rig.settle();
        QCOMPARE(card->notice(), noRatingsMessage());
    }
};

LACUNA_TEST(SimilarityPageTest)

} // namespace lacuna::test

#include "similarity_page_test.moc"
