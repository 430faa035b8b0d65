#include "model/rankers/dense/inverse.h"

#include "model/core/parallel.h"
#include "model/rankers/dense/product_kernel.h"

#include <utility>

// The sweep operator (Goodnight 1979) by blocks. Sweeping on block k, with D the inverse of A[k][k], gives
//     A[i][j] -= A[i][k] D A[k][j],    A[k][j] = D A[k][j],    A[k][k] = -D,
// and sweeping on them all leaves minus the inverse. It takes as many steps as an inverse by Cholesky's
// factors, and all but a few are one kind of matrix product.
namespace lacuna {
namespace {

constexpr int largeBlock = 96;

void copyTile(Tile to, Operand from, float times = 1) {
    // In narrow bands, so that a transposed copy stays in the cache.
    for (int left = 0; left < to.width; left += FloatRows::lanes) {
        const int right = std::min(to.width, left + FloatRows::lanes);
        for (int row = 0; row < to.height; ++row) {
            for (int column = left; column < right; ++column) {
                to[row][column] = times * from.first[row * from.rowStep + column * from.columnStep];
            }
        }
    }
}

FloatRows copyOf(Operand from, int height, int width, float times = 1) {
    FloatRows copy(height, width);
    copyTile(Tile::of(copy), from, times);
    return copy;
}

/// A symmetric matrix, of which only the blocks on and under the diagonal are kept up to date.
class Blocks {
public:
    explicit Blocks(FloatRows& matrix)
        : matrix_(matrix), side_(matrix.size() > largeBlock ? largeBlock : FloatRows::lanes) {}

    int count() const { return (matrix_.size() + side_ - 1) / side_; }
    int extent(int block) const { return std::min(side_, matrix_.size() - block * side_); }

    Tile tile(int row, int column) const {
        return {matrix_[row * side_] + std::ptrdiff_t(column) * side_, matrix_.stride(), extent(row),
                extent(column)};
    }

    Operand read(int row, int column) const {
        const Operand kept{tile(std::max(row, column), std::min(row, column)).first, matrix_.stride()};
        return row >= column ? kept : kept.transposed();
    }

    void write(int row, int column, Operand from, float times = 1) const {
        copyTile(tile(std::max(row, column), std::min(row, column)), row >= column ? from : from.transposed(),
                 times);
    }

private:
    FloatRows& matrix_;
    int side_;
};

void invertEntryByEntry(FloatRows& matrix) {
    const int size = matrix.size();
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < row; ++column) {
            matrix[column][row] = matrix[row][column];
        }
    }
    for (int pivot = 0; pivot < size; ++pivot) {
        const float inverse = 1 / std::exchange(matrix[pivot][pivot], 1);
        std::for_each_n(matrix[pivot], size, [inverse](float& entry) { entry *= inverse; });
        for (int row = 0; row < size; ++row) {
            const float times = row == pivot ? 0 : std::exchange(matrix[row][pivot], 0);
            for (int column = 0; column < size; ++column) {
                matrix[row][column] -= times * matrix[pivot][column];
            }
        }
    }
}

void sweep(const Blocks& blocks, int pivot, const Progress& progress) {
    const int depth = blocks.extent(pivot);
    FloatRows inverse = copyOf(blocks.read(pivot, pivot), depth, depth);
    invert(inverse, progress.silent());
    blocks.write(pivot, pivot, Operand::of(inverse), -1);

    std::vector<FloatRows> minusColumn(blocks.count(), {0, 0});
    std::vector<FloatRows> newRow = minusColumn;
    const auto forEachOther = [&](const auto& visit) {
        // The last rows are the longest, so they start first.
        parallelFor(blocks.count() - 1, [&](int index) {
            progress.check();
            const int block = blocks.count() - 1 - index;
            visit(block > pivot ? block : block - 1);
        });
    };
    forEachOther([&](int block) {
        const int width = blocks.extent(block);
        minusColumn[block] = copyOf(blocks.read(block, pivot), width, depth, -1);
        newRow[block] = FloatRows(depth, width);
        addProduct(Tile::of(newRow[block]), Operand::of(inverse),
                   copyOf(blocks.read(pivot, block), depth, width), depth);
        blocks.write(pivot, block, Operand::of(newRow[block]));
    });
    forEachOther([&](int row) {
        for (int column = 0; column <= row; ++column) {
            if (column != pivot) {
                addProduct(blocks.tile(row, column), Operand::of(minusColumn[row]), newRow[column], depth);
            }
        }
    });
}

} // namespace

void invert(FloatRows& matrix, const Progress& progress) {
    if (matrix.size() <= FloatRows::lanes) {
        invertEntryByEntry(matrix);
        return;
    }
    const Blocks blocks(matrix);
    for (int pivot = 0; pivot < blocks.count(); ++pivot) {
        progress.report(double(pivot) / blocks.count());
        sweep(blocks, pivot, progress);
    }
    parallelFor(blocks.count(), [&](int row) {
        for (int column = 0; column <= row; ++column) {
            copyTile(blocks.tile(row, column), blocks.read(row, column), -1);
            if (column < row) {
                copyTile(blocks.tile(column, row), blocks.read(column, row));
            }
        }
    });
}

FloatRows transposed(const FloatRows& rows) {
    return copyOf(Operand::of(rows).transposed(), rows.width(), rows.size());
}

} // namespace lacuna
