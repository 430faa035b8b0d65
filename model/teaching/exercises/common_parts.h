#pragma once

#include "model/similarity/similarities.h"
#include "model/teaching/exercises/earlier_answers.h"
#include "model/teaching/exercises/question.h"

namespace lacuna {

/// A value, or a gap, for each column of a table.
using DenseRow = std::vector<std::optional<double>>;

/// A row to compare: a user's, an item's or a centre's.
struct ComparedRow {
    QString name;
    DenseRow values;
    Formula mean;
    /// The tag of each column whose value an earlier part asked for.
    QMap<int, QString> asked;
};

ComparedRow comparedRow(const Ratings& table, int row);

/// The squared differences over the shared columns.
Formula sharedSquares(const ComparedRow& a, const ComparedRow& b);
Formula squaresWithZeros(const ComparedRow& a, const ComparedRow& b);

Calculation sharedSquaresCalculation(const ComparedRow& a, const ComparedRow& b);

/// Adds a slip, unless it happens to give the right answer. That is too common to turn a table down for.
void addIfDistinct(Calculation& calculation, Slip slip, const Formula& working);

/// The mean of a row of the table.
Calculation meanCalculation(const Ratings& table, int row);

/// D between two rows by Method 1 or Method 2. The model has found it to be `distance`. `target` is the
/// column to be predicted, if there is one.
Calculation distanceCalculation(const Ratings& table, const ComparedRow& a, const ComparedRow& b,
                                Measure measure, double distance, std::optional<int> target = {});

Calculation similarityCalculation(const QString& a, const QString& b, const Formula& distance,
                                  double similarity);

/// The definition of the method, in a sentence, for rows that are users or items.
QString conventionText(Measure measure, Axis between);

} // namespace lacuna
