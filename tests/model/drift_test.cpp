#include "model/studies/drift.h"
#include "tests/reference/neighbours.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

namespace lacuna::test {

class DriftTest : public QObject {
    Q_OBJECT

    static double plainChange(const Ratings& before, const Ratings& after, Axis axis,
                              const Settings& settings) {
        double sum = 0;
        int pairs = 0;
        for (int a = 0; a < before.along(axis).userCount(); ++a) {
            for (int b = 0; b < a; ++b) {
                const auto was = reference::similarity(before, axis, a, b, settings);
                const auto is = reference::similarity(after, axis, a, b, settings);
                sum += was && is ? std::abs(*is - *was) : 0;
                pairs += was && is;
            }
        }
        return sum / pairs;
    }

private Q_SLOTS:
    void agreesWithThePlainFormula() {
        const Ratings ratings = randomTable(20, 12, 0.7, 1);
        const Settings settings{.similarity = Measure::Pearson};
        const Ratings half = arrivedRatings(ratings, 0.5, settings.seed);
        LACUNA_NEAR(double(half.size()) / double(ratings.size()), 0.5, 0.1);
        const std::vector points = measureDrift(ratings, settings);
        QCOMPARE(points.front().users, 0.0);
        LACUNA_NEAR(points.back().users, plainChange(half, ratings, Axis::Users, settings), 1e-9);
        LACUNA_NEAR(points.back().items, plainChange(half, ratings, Axis::Items, settings), 1e-9);
        for (const Axis axis : {Axis::Users, Axis::Items}) {
            LACUNA_NEAR(wholeDrift(ratings, axis, settings), plainChange(half, ratings, axis, settings),
                        1e-9);
        }
    }

    void ignoresTheOrderOfAFile() {
        const Ratings ratings = randomTable(mostInDrift + 20, 8, 0.6, 2);
        LACUNA_NEAR(measureDrift(shuffled(ratings, 3), {}).back().users,
                    measureDrift(ratings, {}).back().users, 1e-9);
    }
};

LACUNA_TEST(DriftTest)

} // namespace lacuna::test

#include "drift_test.moc"
