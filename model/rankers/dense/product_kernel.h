#pragma once

#include "model/predictors/fitting/float_rows.h"

namespace lacuna {

/// Part of a FloatRows, to be read in either direction.
struct Operand {
    const float* first = nullptr;
    std::ptrdiff_t rowStep = 0;
    std::ptrdiff_t columnStep = 1;

    static Operand of(const FloatRows& rows) { return {rows[0], rows.stride()}; }
    Operand transposed() const { return {first, columnStep, rowStep}; }
};

/// Part of a FloatRows that starts at a whole register.
struct Tile {
    float* first = nullptr;
    std::ptrdiff_t stride = 0;
    int height = 0;
    int width = 0;

    static Tile of(FloatRows& rows) { return {rows[0], rows.stride(), rows.size(), rows.width()}; }
    float* operator[](int row) const { return first + row * stride; }
};

/// sum += left × right, on this thread. `right` is as wide as `sum`, and its first `depth` rows are used.
void addProduct(Tile sum, Operand left, const FloatRows& right, int depth);

/// sum += sparse × rows. `sum` is a row of a FloatRows as wide.
void addPickedRows(float* sum, PackedRow sparse, const FloatRows& rows);

} // namespace lacuna
