#include "model/core/random.h"
#include "model/settings/measures.h"
#include "model/similarity/nearest_first.h"
#include "model/similarity/pair_working.h"
#include "tests/reference/neighbours.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

#include <QScopeGuard>
#include <hwy/targets.h>

namespace lacuna::test {

class SimilaritiesTest : public QObject {
    Q_OBJECT

    static bool agrees(double actual, std::optional<double> expected) {
        return expected ? actual == *expected || std::abs(actual - *expected) < 1e-9 : std::isnan(actual);
    }

    static void addEveryMeasure() {
        QTest::addColumn<Settings>("settings");
        for (int measure = 0; measure < std::ssize(allMeasures()); ++measure) {
            QTest::newRow(qPrintable(allMeasures()[measure].name))
                << Settings{.similarity = Measure(measure)};
        }
        QTest::newRow("squared") << Settings{.fromDistance = FromDistance::Squared};
        QTest::newRow("inverse") << Settings{.similarity = Measure::Method2,
                                             .fromDistance = FromDistance::Inverse};
        QTest::newRow("overlap") << Settings{.minOverlap = 2};
    }

private Q_SLOTS:
    void everyInstructionSetAgreesWithThePlainFormula_data() { addEveryMeasure(); }
    void everyInstructionSetAgreesWithThePlainFormula() {
        QFETCH(const Settings, settings);
        const auto targets = hwy::SupportedAndGeneratedTargets();
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        const Ratings ratings = randomTable(37, 9, 0.3, 1).with({{{0, 0}, 0.0}, {{1, 1}, 2.3}});
        for (const Axis axis : {Axis::Users, Axis::Items}) {
            const Similarities similarities(ratings, axis, settings);
            const auto all = similarities.everyone();
            std::vector<std::optional<double>> expected;
            for (const int a : all) {
                for (const int b : all) {
                    expected.push_back(reference::similarity(ratings, axis, a, b, settings));
                    QVERIFY(agrees(similarities.compare(a, b).distance,
                                   reference::distance(ratings, axis, a, b, settings)));
                    QCOMPARE(similarities.compare(a, b).overlap, reference::overlap(ratings, axis, a, b));
                }
            }
            for (const auto target : targets) {
                hwy::SetSupportedTargetsForTest(target);
                QVERIFY2(
                    std::ranges::equal(similarities.block(all, all, Quantity::Similarity), expected, agrees),
                    hwy::TargetName(target));
            }
        }
    }

    void theWorkingComesToTheSimilarity_data() { addEveryMeasure(); }
    void theWorkingComesToTheSimilarity() {
        QFETCH(const Settings, settings);
        for (const Ratings& ratings : {randomTable(7, 6, 0.5, 2), randomTable(4, 40, 0.7, 3)}) {
            const Similarities similarities(ratings, Axis::Users, settings);
            for (const int b : similarities.everyone()) {
                const double result = explainPair(similarities, 1, b).result.value_or(Comparison::undefined);
                QVERIFY(agrees(result, reference::similarity(ratings, Axis::Users, 1, b, settings)));
            }
        }
    }

    void aFewBusyOthersGiveTheSameDigits() {
        std::vector<CellEdit> busy;
        busy.reserve(200);
        for (int item = 0; item < 200; ++item) {
            busy.push_back({{5, item}, 1 + item % 7 / 3.0});
        }
        const Similarities similarities(randomTable(300, 200, 0.01, 4).with(busy), Axis::Users, {});
        std::vector<double> found(300);
        similarities.forEachRow(similarities.everyone(), std::array{5},
                                [&](int row, auto comparisons) { found[row] = comparisons[0].distance; });
        for (const int row : similarities.everyone()) {
            const Comparison single = similarities.compare(row, 5);
            QVERIFY(single.defined() ? found[row] == single.distance : std::isnan(found[row]));
        }
    }

    void onlyRoundingErrorMakesATie() {
        // Levels 1e-10 apart, each blurred by 2e-12, fall on both sides of every step in the sort's keys.
        Random random(5);
        std::vector<Comparison> comparisons;
        std::vector<std::tuple<int, int, int>> expected;
        for (int place = 0; place < 5000; ++place) {
            const int level = random.below(1000);
            const int overlap = random.below(4);
            comparisons.push_back({0.7 + level * 1e-10 + random.uniform() * 2e-12, 0, overlap});
            expected.emplace_back(-level, -overlap, place);
        }
        std::ranges::sort(expected);
        QVERIFY(std::ranges::equal(nearestFirst(comparisons, 0), expected, {}, {},
                                   [](const auto& key) { return std::get<2>(key); }));
    }

    void roundingErrorIsNoVariance() {
        const Ratings ratings = table("user,a,b,c,d\nA,2.3,2.3,2.3,7.1\nB,1,2,4,");
        QVERIFY(
            !Similarities(ratings, Axis::Users, {.similarity = Measure::Pearson}).compare(0, 1).defined());
        const Ratings atItsMean = table("user,a,b,c,d\nA,0.1,0.2,0.3,\nB,,5,,1");
        QVERIFY(!Similarities(atItsMean, Axis::Users, {.similarity = Measure::PearsonOwnMean})
                     .compare(0, 1)
                     .defined());
    }

    void equalRowsAreAtDistanceZero() {
        const Similarities similarities(table("user,a,b,c,d\nA,0.1,0.2,0.3,\nB,0.1,,0.3,0.2"), Axis::Users,
                                        {});
        QCOMPARE(similarities.compare(0, 1).distance, 0.0);
        QCOMPARE(similarities.compare(0, 1).similarity, 1.0);
    }

    void ranksTheOpposedAndThenTheUndefinedLast() {
        const Ratings ratings =
            table("user,a,b,c\nFlat,3,3,3\nOpposed,5,3,1\nA,1,2,3\nTwo,1,5,\nThree,2,3,4");
        QStringList order;
        for (const auto& other :
             Similarities(ratings, Axis::Users, {.similarity = Measure::Pearson}).ranked(2)) {
            order << ratings.users().id(other.index);
        }
        QCOMPARE(order, (QStringList{"Three", "Two", "Opposed", "Flat"}));
    }
};

LACUNA_TEST(SimilaritiesTest)

} // namespace lacuna::test

#include "similarities_test.moc"
