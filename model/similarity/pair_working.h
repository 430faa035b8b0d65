#pragma once

#include "model/similarity/similarities.h"
#include "model/working/explanation.h"

namespace lacuna {

/// How the similarity of two users, or two items, comes about.
Explanation explainPair(const Similarities& similarities, int a, int b, Precision precision = {});

/// Writes the parts of that working, so that a prediction's working can hold several pairs.
class PairWriter {
public:
    PairWriter(const Similarities& similarities, Precision precision);

    /// The step that works out these rows' means, if the measure uses them.
    std::optional<Step> meansStep(std::span<const int> rows) const;

    /// Says what the measure does, in words and as a formula.
    void stateRule(Step& step) const;

    /// Works out one pair, or says why it is undefined. Returns the similarity to carry on with.
    std::optional<double> work(Step& step, int a, int b, const Comparison& comparison) const;

    /// Works out a row's mean. Returns the value to carry on with.
    double workMean(Step& step, int row) const;

    /// "Ada and Ben", "User 3 and user 7".
    QString pairText(int a, int b) const;

    /// "no item in common", "one side has no variance".
    QString whyUndefined(int a, int b, const Comparison& comparison) const;

    /// A cell of the oriented table, as a cell of the table that the user sees.
    Cell shownCell(int row, int column) const;

private:
    struct Terms;

    Terms termsOf(int a, int b) const;
    void markCells(Step& step, int a, int b, const Comparison& comparison) const;
    Formula distanceOf(const Terms& terms, int overlap) const;
    Formula similarityOf(Step& step, Terms terms, int a, int b) const;
    const QString& name(int row) const { return similarities_.oriented().users().label(row); }

    const Similarities& similarities_;
    Precision precision_;
    QString rowNoun_;
    QString columnNoun_;
};

} // namespace lacuna
