#include "model/core/random.h"
#include "model/evaluation/experiment.h"
#include "model/studies/compare/two_rows.h"
#include "tests/reference/neighbours.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

#include <QTest>

namespace lacuna::test {

class TwoRowsTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const TwoRows::Side& side) {
        QStringList lines;
        std::ranges::transform(side.lines, std::back_inserter(lines), &TwoRows::Line::text);
        return lines;
    }

private Q_SLOTS:
    void worksTheClassExampleAsByHand() {
        const Ratings ratings = table("user,a,b,c,d,e,f\nFay,,2,3,,2,5\nGus,,,3,1,,\nAda,3,3,3,3,2,4");
        const TwoRows rows = compareTwoRows(ratings, {Axis::Users, 0, 1}, {}, {});
        QCOMPARE(linesOf(rows.sides[0]),
                 (QStringList{"Means: 12 / 4 = 3 for Fay, and 4 / 2 = 2 for Gus",
                              "Sum = 1 + 0 + 0 + 4 + 0 + 9 = 14", "All 6 items count already, so D = 14",
                              "Similarity = 1 / (1 + √14) = 0.211", "Gus is the 2nd nearest to Fay, of 2"}));
        QCOMPARE(linesOf(rows.sides[1]),
                 (QStringList{"They share 1 of the 6 items", "Sum = 0", "Scaled up, D = 6 / 1 × 0 = 0",
                              "Similarity = 1 / (1 + √0) = 1.000", "Gus is the nearest to Fay, of 2"}));
        QCOMPARE(rows.moral, "6 of Method 1's 12 numbers are invented. Method 2 rests on 1 shared rating.");
    }

    void theSquaresOnShowAddUpToThePlainDistance() {
        for (int seed = 0; seed < 40; ++seed) {
            const Ratings ratings = randomTable(4 + seed % 3 * 9, 4 + seed, seed % 2 == 0 ? 0.3 : 0.8, seed);
            const Pair pair{Axis(seed / 2 % 2), 0, 3};
            const TwoRows rows = compareTwoRows(ratings, pair, {}, {.decimals = 9});
            QVERIFY(rows.columns.size() <= 12);
            for (const int side : {0, 1}) {
                const auto similarity = reference::similarity(
                    ratings, pair.between, 0, 3,
                    {.similarity = Measure(side), .fromDistance = FromDistance::Squared});
                QCOMPARE(rows.sides[side].distance == "undefined", !similarity);
                double sum = 0;
                for (const QString& square : rows.sides[side].squares) {
                    sum += square.toDouble();
                }
                const double scale = side == 0 ? 1
                                               : double(ratings.along(pair.between).activeItemCount()) /
                                                     reference::overlap(ratings, pair.between, 0, 3);
                if (similarity) {
                    LACUNA_NEAR(scale * sum, 1 / *similarity - 1, 1e-6);
                    LACUNA_NEAR(rows.sides[side].distance.toDouble(), 1 / *similarity - 1, 1e-6);
                }
            }
        }
    }

    void theIntervalOfADifferenceMatchesItsSpreadOverSamples() {
        constexpr int samples = 600;
        Random random(1);
        double squares = 0;
        double claimed = 0;
        int called = 0;
        for (int sample = 0; sample < samples; ++sample) {
            Both<std::vector<Guess>> guesses;
            while (guesses[0].size() < 300) {
                const double shared = random.normal();
                guesses[0].push_back({{}, {shared + 0.3 * random.normal()}});
                guesses[1].push_back({{}, {shared + 0.3 * random.normal()}});
            }
            const PairedScore score = pairedScore(guesses[0], guesses[1]);
            squares += score.difference() * score.difference() / samples;
            claimed += score.differenceError / samples;
            called += score.winner() ? 1 : 0;
        }
        LACUNA_NEAR(claimed / std::sqrt(squares), 1, 0.1);
        LACUNA_NEAR(double(called) / samples, 0.05, 0.025);
    }

    void onePassGivesTheIntervalAtEveryK() {
        const Experiment experiment(randomTable(25, 14, 0.6, 1),
                                    {.plan = SplitPlan{.kind = SplitPlan::Kind::Folds}});
        for (Both<Settings> sides :
             {Both<Settings>{{{}, {.similarity = Measure::Method2}}}, {{{.method = Method::SlopeOne}, {}}}}) {
            const std::vector<PairedScore> curve = experiment.pairedCurve(sides);
            for (const int k : {1, 5, 24}) {
                sides[0].k = sides[1].k = k;
                LACUNA_NEAR(curve[k - 1].difference(), experiment.paired(sides).difference(), 1e-9);
                LACUNA_NEAR(curve[k - 1].differenceError, experiment.paired(sides).differenceError, 1e-9);
            }
        }
    }
};

LACUNA_TEST(TwoRowsTest)

} // namespace lacuna::test

#include "two_rows_test.moc"
