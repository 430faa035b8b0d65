#include "model/core/error.h"
#include "model/core/random.h"
#include "model/evaluation/list_scores.h"
#include "model/methods/model_cache.h"
#include "model/methods/rankers.h"
#include "model/scene/structure.h"
#include "tests/reference/lists.h"
#include "tests/support/genres.h"
#include "tests/support/planted.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

namespace lacuna::test {

class RankersTest : public QObject {
    Q_OBJECT

    static void compareScores(const Ratings& ratings, const ListSettings& list,
                              const Eigen::MatrixXd& expected, double tolerance) {
        const auto ranker = fitRanker(ratings, list);
        for (int user = 0; user < ratings.userCount(); ++user) {
            for (const auto& [item, score] : ranker->list(user, {ratings.itemCount(), true})) {
                LACUNA_NEAR(score, expected(user, item), tolerance);
            }
        }
    }

    static double ndcgOf(const Ratings& ratings, RankerKind ranker) {
        return scoreLists(Splits(ratings, SplitPlan()), {}, {ranker}, 10).ndcg.mean();
    }

    /// With a last user who loves eight items of genre 0, and pans four of genre 1.
    static Ratings withNewcomer(const Ratings& ratings) {
        std::vector<CellEdit> edits;
        edits.reserve(12);
        for (int place = 0; place < 12; ++place) {
            edits.push_back(
                {{ratings.userCount(), place < 8 ? genreCount * place : genreCount * (place - 8) + 1},
                 place < 8 ? 5 : 1});
        }
        return withAdded(ratings, Axis::Users, "New").with(edits);
    }

    static qint64 countInGenre(const RankedList& list, int genre) {
        return std::ranges::count(list, genre,
                                  [](const RankedItem& entry) { return entry.item % genreCount; });
    }

private Q_SLOTS:
    void popularityCountsEveryRating() {
        const Ratings ratings = table("user,x,y,z,w\nA,5,,,\nB,,1,5,\nC,,1,,\nD,,1,5,");
        QVERIFY(fitRanker(ratings, {RankerKind::Popular})->list(0) == RankedList({{1, 3}, {2, 2}, {3, 0}}));
    }

    /// XᵀX + I = [[3, 1], [1, 2]], whose inverse is [[2, −1], [−1, 3]] / 5. So x gives y a weight of 1/3.
    void easeByHand() {
        const Ratings ratings = table("user,x,y\nA,1,\nB,1,1").as(TableKind::Interactions);
        const auto ranker = fitRanker(ratings, {RankerKind::Ease, {.regularisation = 1}});
        LACUNA_NEAR(ranker->list(0).at(0).score, 1.0 / 3, 1e-6);
        QCOMPARE(ranker->reasons(0, ranker->list(0)), {"Because you chose x"});
        QVERIFY_THROWS_EXCEPTION(UsageError, fitRanker(ratings, {RankerKind::Ease, {.regularisation = 0}}));
    }

    void easeFollowsItsFormulaWhicheverSideIsLonger() {
        for (const auto& [users, items] : {std::pair(9, 6), {6, 30}, {260, 210}, {210, 260}}) {
            const Ratings ratings = plantedGenres(users, items, users);
            const Eigen::MatrixXd liked = reference::likedCells(ratings, 4);
            compareScores(ratings, {RankerKind::Ease, {.regularisation = 2.5, .scale = Scale{1, 5}}},
                          reference::easeScores(liked, Eigen::VectorXd::Constant(items, 2.5)), 1e-4);
        }
    }

    void easePenalisesPopularItemsMoreByDefault() {
        for (const auto& [users, items] : {std::pair(900, 80), {230, 330}}) {
            const Ratings ratings = plantedGenres(users, items, 1).as(TableKind::Interactions);
            const Eigen::MatrixXd liked = reference::likedCells(ratings, 1);
            compareScores(ratings, {RankerKind::Ease},
                          reference::easeScores(liked, 50 + liked.colwise().sum().transpose().array() / 2),
                          1e-5);
        }
    }

    void ialsReachesTheMinimumOfItsLoss() {
        const Ratings ratings = plantedGenres(24, 12, 2);
        compareScores(ratings, {RankerKind::Ials, {.rank = 12, .epochs = 300, .regularisation = 3}},
                      reference::ialsScores(reference::likedCells(ratings, 4), 12, 3, 8), 2e-3);
    }

    void neighboursSumTheirSimilarities() {
        for (int seed = 1; seed <= 5; ++seed) {
            const Ratings ratings = randomTable(30, 20, 0.5, seed);
            Settings settings{.similarity = Measure::CosineZero, .k = 2 * seed};
            compareScores(ratings, {RankerKind::Neighbours, settings},
                          reference::similarUserScores(ratings, 4, 2 * seed), 1e-9);
            settings.method = Method::ItemBased;
            compareScores(ratings, {RankerKind::Neighbours, settings},
                          reference::similarItemScores(ratings, 4), 1e-9);
        }
    }

    void everyPersonalRankerFindsPlantedGenres() {
        const Ratings ratings = plantedGenres(400, 120, 3);
        const double popular = ndcgOf(ratings, RankerKind::Popular);
        for (const RankerKind ranker :
             {RankerKind::Auto, RankerKind::Ease, RankerKind::Ials, RankerKind::Bpr}) {
            QVERIFY2(ndcgOf(ratings, ranker) > 1.5 * popular, qPrintable(definitionOf(ranker).choice.name));
        }
    }

    void aBprThatDivergesSaysSo() {
        QVERIFY_THROWS_EXCEPTION(
            UsageError, fitRanker(plantedGenres(40, 20, 1), {RankerKind::Bpr, {.regularisation = 1000}}));
    }

    void aClassTableIsRankedByPrediction() {
        const Ratings ratings = randomTable(30, 12, 0.6, 1);
        const RankedList list = fitRanker(ratings)->list(3);
        QVERIFY(std::ranges::equal(list, recommend(*fit(ratings, {}), 3, 10), {}, &RankedItem::item,
                                   &Recommendation::item));
    }

    void withTooFewLikesToTestOnPredictionsStand() {
        const Ratings ratings = plantedProduct(300, 40, 0.8, 2, 0.1, 1);
        QVERIFY(ndcgOf(ratings, RankerKind::Auto) >= ndcgOf(ratings, RankerKind::Prediction) - 0.01);
    }

    /// Ten groups each love or hate each item, so a pan says as much about a user as a like does.
    void predictionsWinTheInnerTestWhereTheyAreClearlyBetter() {
        std::vector<CellEdit> edits;
        const Ratings pattern = randomTable(600, 30, 0.7, 1);
        pattern.forEach([&](const Rating& rating) {
            const double taste = Random(rating.user % 10, rating.item).uniform();
            edits.push_back({rating.cell(), taste < 0.1 ? 5 : taste < 0.55 ? 3.5 : 1});
        });
        const Ratings ratings = pattern.with(edits);
        QCOMPARE(fitRanker(ratings)->list(0), fitRanker(ratings, {RankerKind::Prediction})->list(0));
    }

    void aNewcomerGetsWhatTheyLoveAndNotWhatTheyPan() {
        const Ratings ratings = plantedGenres(400, 120, 4);
        const auto ranker = fitRanker(withNewcomer(ratings));
        const RankedList list = ranker->list(ratings.userCount());
        QVERIFY(countInGenre(list, 0) >= 8);
        QCOMPARE(countInGenre(list, 1), 0);
        QVERIFY(ranker->reasons(ratings.userCount(), list)[0].startsWith("Because you liked i"));
    }

    void aNewcomersScoresAreDiscountedByPopularityAndTheWorkingSaysSo() {
        const Ratings crowd = plantedGenres(400, 240, 4).as(TableKind::Interactions);
        const Ratings ratings = withAdded(crowd, Axis::Users, "New").with({{{400, 0}, 1}, {{400, 4}, 1}});
        const auto ranker = fitRanker(ratings);
        const double mostLikes = reference::likedCells(ratings, 1).colwise().sum().maxCoeff();
        for (const auto& [item, score] : ranker->list(400)) {
            const Explanation working = ranker->explain({400, item});
            const double sum = std::get<Equation>(working.steps.at(1).lines.back()).value;
            LACUNA_NEAR(score, sum / (1 + 12 * ratings.ofItem(item).count / mostLikes), 1e-6);
            LACUNA_NEAR(*working.result, score, 1e-6);
        }
    }

    void oneWhoLikesNothingGetsTheMostPopular() {
        const Ratings ratings = withAdded(plantedGenres(200, 40, 4), Axis::Users, "New");
        QVERIFY(std::ranges::equal(fitRanker(ratings)->list(200),
                                   fitRanker(ratings, {RankerKind::Popular})->list(200), {},
                                   &RankedItem::item, &RankedItem::item));
    }

    void aFewEditsNeedNoNewFitButManyDo() {
        const Ratings ratings = plantedGenres(700, 120, 5);
        ModelCache cache;
        const RankedList before = cache.ranker(ratings, {})->list(0);
        // Any fitting would notice that it is cancelled.
        const Progress noFitting;
        noFitting.cancel();
        const auto following = cache.ranker(withNewcomer(ratings), {}, noFitting);
        QVERIFY(countInGenre(following->list(700), 0) >= 8);
        QVERIFY(following->list(0) == before);

        const Ratings fewer = withRemoved(ratings, Axis::Users, std::array{0, 1, 2});
        QVERIFY_THROWS_EXCEPTION(Cancelled, cache.ranker(fewer, {}, noFitting));
        QVERIFY_THROWS_EXCEPTION(Cancelled, cache.ranker(ratings.with({{{0, 0}, 100}}), {}, noFitting));
        QVERIFY_THROWS_EXCEPTION(Cancelled, cache.ranker(ratings.as(TableKind::Interactions), {}, noFitting));
    }

    void listMeasuresHaveIntervalsCoverageAndPopularity() {
        // The most popular that they lack: A gets y and hits, and B gets z and misses.
        const Splits splits(
            table("user,x,y,z,w\nA,1,,,\nB,1,1,,\nC,1,1,1,\nD,1,1,,").as(TableKind::Interactions),
            table("user,y,w\nA,7,1\nB,,1"));
        const ListScore score = scoreLists(splits, {}, {RankerKind::Popular}, 1);
        QCOMPARE(std::tuple(score.users(), score.hitRate.mean(), score.recall.mean()),
                 std::tuple(2, 0.5, 0.25));
        QCOMPARE(score.hitRate.standardError(), 0.5);
        QCOMPARE(score.coverage, 0.5);
        QCOMPARE(score.popularity.mean(), (1 + 0.25) / 2);
        QVERIFY(score.concentration == std::vector<QPointF>({{1, 0}, {2, 0.5}, {3, 0.5}, {4, 1}}));
    }
};

LACUNA_TEST(RankersTest)

} // namespace lacuna::test

#include "rankers_test.moc"
