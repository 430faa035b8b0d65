#include "model/core/random.h"
#include "model/rankers/dense/factor_steps_kernel.h"
#include "model/rankers/dense/inverse.h"
#include "model/rankers/dense/product_kernel.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

#include <hwy/targets.h>

#include <numeric>

namespace lacuna::test {

/// Each kernel against its formula, on every instruction set that this machine has.
class RankerKernelsTest : public QObject {
    Q_OBJECT

    static FloatRows randomRows(int count, int width, int seed) {
        Random random(seed);
        FloatRows rows(count, width);
        for (int row = 0; row < count; ++row) {
            std::generate_n(rows[row], width, [&] { return float(random.normal() / 2); });
        }
        return rows;
    }

    static double dot(const float* a, const float* b, int width) {
        return std::inner_product(a, a + width, b, 0.0);
    }

    /// rows × rowsᵀ + ridge × I.
    static FloatRows squared(const FloatRows& rows, float ridge) {
        FloatRows square(rows.size(), rows.size());
        for (int cell = 0; cell < rows.size() * rows.size(); ++cell) {
            const auto [row, column] = std::div(cell, rows.size());
            square[row][column] =
                float(dot(rows[row], rows[column], rows.width())) + (row == column ? ridge : 0);
        }
        return square;
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<qint64>("target");
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            QTest::newRow(hwy::TargetName(target)) << qint64(target);
        }
    }

    void init() {
        QFETCH_GLOBAL(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }

    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void aProductOfAnyShapeIsAdded() {
        Random random(1);
        for (int seed = 0; seed < 30; ++seed) {
            const FloatRows left = randomRows(1 + random.below(20), 1 + random.below(420), seed);
            const FloatRows columns = randomRows(1 + random.below(70), left.width(), seed + 100);
            const FloatRows before = randomRows(left.size(), columns.size(), seed + 200);
            const FloatRows turned = transposed(left);
            for (const Operand operand : {Operand::of(left), Operand::of(turned).transposed()}) {
                FloatRows sum = before;
                addProduct(Tile::of(sum), operand, transposed(columns), left.width());
                for (int cell = 0; cell < sum.size() * sum.width(); ++cell) {
                    const auto [row, column] = std::div(cell, sum.width());
                    LACUNA_NEAR(sum[row][column],
                                before[row][column] + dot(left[row], columns[column], left.width()), 1e-4);
                }
            }
        }
    }

    void aMatrixTimesItsInverseIsTheIdentity() {
        for (const int size : {1, 2, 16, 17, 50, 192, 193, 401}) {
            const FloatRows matrix = squared(randomRows(size, 30, size), 2);
            FloatRows inverse = matrix;
            for (int row = 0; row < size; ++row) {
                std::fill(inverse[row] + row + 1, inverse[row] + size, 77.0F);
            }
            invert(inverse, {});
            for (int cell = 0; cell < size * size; ++cell) {
                const auto [row, column] = std::div(cell, size);
                LACUNA_NEAR(dot(inverse[row], matrix[column], size), row == column ? 1 : 0, 1e-3);
            }
        }
    }

    void conjugateGradientsSolveTheEquations() {
        const std::array columns{0, 2, 3, 7, 8, 11, 19};
        const std::array strengths{1.0F, 0.5F, 1.0F, 0.25F, 1.0F, 1.0F, 0.75F};
        for (const int rank : {1, 5, 16, 17, 41}) {
            const FloatRows others = randomRows(20, rank, rank);
            const FloatRows gram = squared(transposed(others), 3);
            FloatRows factors = randomRows(1, rank, 5);
            FloatRows space(3, rank);
            improveFactors({others, gram, 8}, {columns.data(), strengths.data(), 7}, 60, factors[0], space);
            for (int factor = 0; factor < rank; ++factor) {
                double residual = dot(gram[factor], factors[0], rank);
                for (std::size_t at = 0; at < columns.size(); ++at) {
                    const float* liked = others[columns[at]];
                    residual += strengths[at] * (7 * dot(liked, factors[0], rank) - 8) * liked[factor];
                }
                LACUNA_NEAR(residual, 0, 1e-3);
            }
        }
    }

    /// The update of Rendle et al. (2009), section 4.3.1.
    void aStepOfBprFollowsTheGradient() {
        for (const int rank : {1, 16, 41}) {
            const FloatRows u = randomRows(2, rank, 1);
            const FloatRows v = randomRows(3, rank, 2);
            FloatRows users = u;
            FloatRows items = v;
            learnPreferences(users, items, std::array{Preference{1, 2, 0}}, 0.1F, 0.3F);
            const double slope = 1 / (1 + std::exp(dot(u[1], v[2], rank) - dot(u[1], v[0], rank)));
            for (int f = 0; f < rank; ++f) {
                LACUNA_NEAR(users[1][f], u[1][f] + 0.1 * (slope * (v[2][f] - v[0][f]) - 0.3 * u[1][f]), 1e-5);
                LACUNA_NEAR(items[2][f], v[2][f] + 0.1 * (slope * u[1][f] - 0.3 * v[2][f]), 1e-5);
                LACUNA_NEAR(items[0][f], v[0][f] + 0.1 * (-slope * u[1][f] - 0.3 * v[0][f]), 1e-5);
                QCOMPARE(std::pair(users[0][f], items[1][f]), std::pair(u[0][f], v[1][f]));
            }
        }
    }
};

LACUNA_TEST(RankerKernelsTest)

} // namespace lacuna::test

#include "ranker_kernels_test.moc"
