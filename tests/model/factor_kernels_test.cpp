#include "model/core/random.h"
#include "model/predictors/factorisation/factor_kernel.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

#include <hwy/targets.h>

#include <numeric>

namespace lacuna::test {

/// Each kernel against its formula, on every instruction set that this machine has.
class FactorKernelsTest : public QObject {
    Q_OBJECT

    static constexpr int rows = 230;

    static FactorSide randomSide(int width, int seed) {
        Random random(seed);
        FactorSide side(rows, width);
        for (int row = 0; row < rows; ++row) {
            std::generate_n(side.factors[row], width, [&] { return float(random.normal() / 2); });
            side.biases[row] = float(random.normal());
        }
        return side;
    }

    static double plainDot(const float* a, const float* b, int width) {
        return std::inner_product(a, a + width, b, 0.0);
    }

    static std::vector<int> allRows() {
        std::vector<int> indices(rows);
        std::iota(indices.rbegin(), indices.rend(), 0);
        return indices;
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<qint64>("target");
        QTest::addColumn<int>("width");
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            for (const int width : {1, 5, 16, 17, 41}) {
                QTest::addRow("%s, %d", hwy::TargetName(target), width) << qint64(target) << width;
            }
        }
    }

    void init() {
        QFETCH_GLOBAL(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }

    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void estimates() {
        QFETCH_GLOBAL(int, width);
        const FactorSide users = randomSide(width, 1);
        const FactorSide items = randomSide(width, 2);
        std::vector<double> sums(2, 10);
        addEstimates(users, 3, items, std::vector{7, 0}, sums.data());
        LACUNA_NEAR(sums[0],
                    10.0 + users.biases[3] + items.biases[7] +
                        plainDot(users.factors[3], items.factors[7], width),
                    1e-6);
    }

    /// With A the posterior precision and x its mean, A (draw − x) is 0 without noise. With it, the draw has
    /// covariance A⁻¹ only if (draw − x)ᵀ A (draw − x) is the noise's own squared length.
    void regression() {
        QFETCH_GLOBAL(int, width);
        const FactorSide side = randomSide(width, 1);
        const FactorSide extras = randomSide(width, 2);
        const std::vector<int> columns = allRows();
        const PackedRow ratings{columns.data(), extras.biases.data(), rows};
        FloatRows penalties(1, width);
        std::iota(penalties[0], penalties[0] + width, 3.0F);
        Regression problem{side.factors, side.biases.data(), penalties[0], 2, extras.factors[0]};
        RegressionSpace space(width);
        regress(problem, ratings, space);
        const std::vector<float> best(space.solution(), space.solution() + width);
        for (int at = 0; at < width; ++at) {
            double slope = penalties[0][at] * (best[at] - problem.prior[at]);
            for (int place = 0; place < rows; ++place) {
                const float* features = side.factors[columns[place]];
                slope -= 2 * features[at] *
                         (ratings.values[place] - side.biases[columns[place]] -
                          plainDot(features, best.data(), width));
            }
            LACUNA_NEAR(slope, 0, 1e-3);
        }

        problem.noise = extras.factors[1];
        regress(problem, ratings, space);
        std::vector<float> gap(width);
        double length = 0;
        for (int at = 0; at < width; ++at) {
            gap[at] = space.solution()[at] - best[at];
            length += penalties[0][at] * gap[at] * gap[at];
        }
        for (const int column : columns) {
            length += 2 * std::pow(plainDot(side.factors[column], gap.data(), width), 2);
        }
        LACUNA_NEAR(length, plainDot(problem.noise, problem.noise, width), 1e-3);
    }

    void gatherAndScatter() {
        QFETCH_GLOBAL(int, width);
        const FactorSide side = randomSide(width, 1);
        const std::vector picked{9, 4};
        FloatRows sum(1, width);
        gatherRows(side.factors, side.biases.data(), {picked.data(), nullptr, 2}, sum[0]);
        FloatRows changed = side.factors;
        scatterRows(changed, side.biases.data(), {picked.data(), nullptr, 2}, sum[0]);
        for (int at = 0; at < width; ++at) {
            LACUNA_NEAR(sum[0][at],
                        side.biases[9] * side.factors[9][at] + side.biases[4] * side.factors[4][at], 1e-5);
            LACUNA_NEAR(changed[4][at], side.factors[4][at] + side.biases[4] * sum[0][at], 1e-5);
            QCOMPARE(changed[5][at], side.factors[5][at]);
        }
    }

    void gradientStep() {
        QFETCH_GLOBAL(int, width);
        const FactorSide oldUsers = randomSide(width, 1);
        const FactorSide oldItems = randomSide(width, 2);
        FactorSide users = oldUsers;
        FactorSide items = oldItems;
        const std::vector ofUsers(rows, Shrinkage{0.9F, 0.8F});
        const std::vector ofItems(rows, Shrinkage{0.7F, 0.6F});
        descend({users, items, ofUsers.data(), ofItems.data(), 0.1F, 0.2F},
                std::vector<PlacedRating>{{2, 5, 1.5}});
        const float* u = oldUsers.factors[2];
        const float* v = oldItems.factors[5];
        const double error = 1.5 - oldUsers.biases[2] - oldItems.biases[5] - plainDot(u, v, width);
        for (int at = 0; at < width; ++at) {
            LACUNA_NEAR(users.factors[2][at], 0.9 * u[at] + 0.1 * error * v[at], 1e-5);
            LACUNA_NEAR(items.factors[5][at], 0.7 * v[at] + 0.1 * error * u[at], 1e-5);
        }
        LACUNA_NEAR(users.biases[2], 0.8 * oldUsers.biases[2] + 0.2 * error, 1e-5);
        LACUNA_NEAR(items.biases[5], 0.6 * oldItems.biases[5] + 0.2 * error, 1e-5);
    }
};

LACUNA_TEST(FactorKernelsTest)

} // namespace lacuna::test

#include "factor_kernels_test.moc"
