#include "model/core/text.h"
#include "model/scene/scene_json.h"
#include "model/studies/shown_model.h"
#include "tests/support/genres.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/tables.h"
#include "tests/views/page_rig.h"
#include "views/page/card.h"
#include "views/page/item_list.h"
#include "views/plots/plot.h"
#include "views/recommend/recommend_page.h"
#include "views/recommend/star_list.h"
#include "views/studies/league_table.h"

#include <QLineEdit>

namespace lacuna::test {

class RecommendPageTest : public QObject {
    Q_OBJECT
    using Rig = PageRig<RecommendPage>;

    static Scene start(const QString& view, TableKind kind = TableKind::Ratings) {
        return {.ratings = plantedGenres(160, 60, 1).as(kind),
                .selection = Cell{5, 0},
                .page = PageId::Recommend,
                .options = {{"recommend/view", view}}};
    }

    static const std::vector<ItemLine>& linesIn(Rig& rig, int list) {
        return rig.shown<ItemList>(QString("list%1").arg(list)).lines();
    }

    static bool shows(Rig& rig, int list, RankerKind ranker) {
        return std::ranges::equal(linesIn(rig, list),
                                  fitRanker(rig.scene.ratings, {ranker})->list(rig.scene.selection->user), {},
                                  &ItemLine::item, &RankedItem::item);
    }

    static QStringList leagueNames(Rig& rig) {
        QStringList names;
        for (const League::Row& row : rig.shown<LeagueTable>("league").league().rows) {
            names << row.values["name"].toString();
        }
        return names;
    }

private Q_SLOTS:
    void oursStandsBesideThePredictedAndThePopular() {
        Rig rig(start("lists"));
        QVERIFY(shows(rig, 1, RankerKind::Auto) && shows(rig, 2, RankerKind::Prediction) &&
                shows(rig, 3, RankerKind::Popular));
        QTest::keyClick(&rig.shown<QComboBox>("ranker2"), Qt::Key_E);
        rig.settle();
        QVERIFY(shows(rig, 2, RankerKind::Ease));
    }

    void theWorkingIsOfTheChosenEntry() {
        Rig rig(start("lists"));
        QVERIFY(workingOnShow(rig.scene, rig.background.cache()).title.endsWith(linesIn(rig, 1)[0].name));
        QVERIFY(rig.scene.selection == start("lists").selection);
        auto& popular = rig.shown<ItemList>("list3");
        rig.click(*popular.viewport(), popular.visualItemRect(popular.item(2)).center());
        QCOMPARE(workingOnShow(rig.scene, rig.background.cache()).result,
                 rig.scene.ratings.ofItem(popular.lines()[2].item).count);
        QVERIFY(rig.shown<ItemList>("list1").selectedItems().isEmpty());
    }

    void hitsAreHeldOutLikesThatTheFitNeverSaw() {
        Rig rig(start("lists"));
        rig.click(rig.shown<QWidget>("markHits"), {8, 8});
        int hits = 0;
        for (int user = 0; user < 8; ++user) {
            rig.scene.selection->user = user;
            rig.settle();
            const Ratings train = rankerOnShow(rig.scene, 0, rig.background.cache())->ratings();
            for (const ItemLine& line : linesIn(rig, 1)) {
                QVERIFY(!train.at({user, line.item}));
                QCOMPARE(line.value.startsWith("✓"), rig.scene.ratings.at({user, line.item}) >= 4);
                hits += line.value.startsWith("✓") ? 1 : 0;
            }
        }
        QVERIFY(hits > 0);
    }

    void iCanAddMyselfAndRateByKeyboard() {
        Rig rig(start("lists"));
        rig.click("addMe");
        QCOMPARE(rig.scene.ratings.users().id(rig.scene.selection->user), "Me");
        auto& stars = rig.shown<StarList>("toRate");
        for (const char* name : {"i2", "i6", "i10"}) {
            // With no pause, and each key to wherever the focus then is.
            for (const QChar key : QString(name) + "\r5") {
                QTest::keyClick(rig.page.focusWidget(), key.toLatin1());
            }
            rig.settle();
            QCOMPARE(rig.scene.ratings.at(cellOf(rig.scene.ratings, "Me", name)), 5);
        }
        QVERIFY(std::ranges::count(linesIn(rig, 1), 2,
                                   [](const ItemLine& line) { return line.item % genreCount; }) >= 8);

        const Cell last = cellOf(rig.scene.ratings, "Me", "i10");
        rig.click(*stars.viewport(), stars.starRect(0, 2).center());
        QCOMPARE(rig.scene.ratings.at(last), 2);
        rig.click(*stars.viewport(), stars.starRect(0, 2).center());
        QVERIFY(!rig.scene.ratings.at(last));
        rig.click("addMe");
        QCOMPARE(rig.scene.ratings.userCount(), 161);
    }

    void theLeagueScoresListsOfAnyLength() {
        Rig rig(start("league"));
        rig.shown<QSpinBox>("listLength").setValue(3);
        rig.settle();
        const ListScore expected =
            scoreLists(Splits(rig.scene.ratings, SplitPlan()), {}, {RankerKind::Popular}, 3);
        QCOMPARE(rig.shown<LeagueTable>("league").textAt(int(leagueNames(rig).indexOf("Most popular")), 3),
                 fixedText(expected.precision.mean(), 3) + " ± " +
                     fixedText(1.96 * expected.precision.standardError(), 3));
        QCOMPARE(leagueNames(rig).size(), 9);
        QVERIFY(rig.text("detail").contains("not the same as what they would like best"));
    }

    void listsWithNothingToFindSaySo() {
        const ScratchFolder folder;
        Rig rig(start("league"));
        rig.scene.ratings = table("user,x,y\nAda,5,\nBen,1,4");
        rig.scene.options.insert(
            {{"accuracy/split", "file"},
             {"accuracy/test-file", folder.write("test.csv", "user,item,rating\nAda,y,1\n")}});
        rig.settle();
        QVERIFY(qobject_cast<Card*>(rig.shown<LeagueTable>("league").parent())
                    ->notice()
                    .startsWith("No held-out rating is 4 or more"));
    }

    void thePopularListKeepsToTheHeadOfTheTail() {
        Rig rig(start("tail"));
        const std::vector<Series>& curves = rig.shown<Plot>("secondPlot").chart().series;
        QCOMPARE(curves.back().name, "Most popular");
        QVERIFY(curves.back().points[9].y() > 1.5 * curves.front().points[9].y());
        QVERIFY(std::ranges::all_of(
            curves, [](const Series& curve) { return curve.points.back() == QPointF(60, 1); }));
    }

    void interactionsAreNeverRankedByPrediction() {
        Rig rig(start("lists", TableKind::Interactions));
        QCOMPARE(rig.shown<QComboBox>("ranker2").currentText(), "Similar users");
        rig.click("league");
        QVERIFY(leagueNames(rig).contains("BPR"));
        QVERIFY(leagueNames(rig).filter("Predicted").isEmpty() && !rig.text("detail").contains("left out"));
    }

    void everyViewOfAnOddTableReadsSensibly() {
        for (const char* text : {"user,x\nA,3", "user,x,y,z\nA,2,2,\nB,2,,2\nNew,,,", "user,x\nA,"}) {
            for (const char* view : {"lists", "league", "tail"}) {
                Scene scene = start(view);
                scene.ratings = table(text);
                QVERIFY2(Rig(scene).readsSensibly(), view);
            }
        }
    }

    void aWorkspaceSavedOnAccuracysTopTenOpensOnTheLeague() {
        const Scene scene = sceneFromJson(
            {{"page", "accuracy"}, {"options", QJsonObject{{"accuracy/view", "lists"}}}}, melbourne());
        QCOMPARE(scene.page, PageId::Recommend);
        QCOMPARE(scene.options, QVariantMap({{"recommend/view", "league"}}));
    }
};

LACUNA_TEST(RecommendPageTest)

} // namespace lacuna::test

#include "recommend_page_test.moc"
