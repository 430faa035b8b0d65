#pragma once

#include "model/similarity/similarities.h"
#include "model/teaching/exercises/question.h"

namespace lacuna {

/// A value, or a gap, for each column of a table.
using DenseRow = std::vector<std::optional<double>>;

/// A row to compare: a user's, an item's or a centre's.
struct ComparedRow {
    QString name;
    DenseRow values;
    double mean = 0;
};

ComparedRow comparedRow(const Ratings& table, int row);

/// The squared differences over the shared columns.
Formula sharedSquares(const ComparedRow& a, const ComparedRow& b);
Formula squaresWithZeros(const ComparedRow& a, const ComparedRow& b);

/// The mean of a row of the table.
Calculation meanCalculation(const Ratings& table, int row);

/// D between two rows by Method 1 or Method 2. The model has found it to be `distance`.
Calculation distanceCalculation(const Ratings& table, const ComparedRow& a, const ComparedRow& b,
                                Measure measure, double distance);

Calculation similarityCalculation(const QString& a, const QString& b, const Comparison& comparison);

/// The definition of the method, in a sentence, for rows that are users or items.
QString conventionText(Measure measure, Axis between);

} // namespace lacuna
