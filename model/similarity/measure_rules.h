#pragma once

#include "model/settings/measures.h"
#include "model/working/formula.h"

namespace lacuna {

/// What a measure does, in a sentence or two.
QString ruleInWords(const MeasureDefinition& measure, Axis between);

/// Its formula in symbols: D for a distance, else the similarity.
Formula ruleInSymbols(const MeasureDefinition& measure, Axis between);

/// The similarity at a distance, given as a symbol or as a number.
Formula similarityFormula(FromDistance rule, const Formula& distance);

/// cross / (√squaresA × √squaresB)
Formula cosineFormula(Formula cross, Formula squaresA, Formula squaresB);

/// (1 + cosine) / 2
Formula shiftFormula(Formula cosine);

/// (c − 1) / (c − 1 + shrinkage)
Formula shrinkageFormula(const Formula& overlap, double shrinkage);

} // namespace lacuna
