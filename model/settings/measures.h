#pragma once

#include "model/ratings/offsets.h"
#include "model/settings/form.h"
#include "model/settings/settings.h"

#include <QString>

#include <vector>

namespace lacuna {

/// A measure is data: an offset and a form, over one shared computation.
struct MeasureDefinition {
    QString name;
    QString label;
    QString help;
    Offset offset = Offset::None;
    Form form = Form::SharedCosine;
    /// Whether it gives a distance, which FromDistance turns into a similarity.
    bool isDistance = false;
    /// Above 0, the similarity is multiplied by (c - 1) / (c - 1 + shrinkage).
    double shrinkage = 0;

    /// Whether it ignores every column that either row lacks.
    bool readsOnlySharedColumns() const {
        return form != Form::FilledDistance && form != Form::WholeCosine && form != Form::Jaccard;
    }

    /// Whether it is a sum of squares, whose root may be taken.
    bool isSquaredDistance() const { return isDistance && form != Form::AbsoluteDistance; }

    /// Whether it runs from -1 to 1.
    bool isCosine() const {
        return form == Form::SharedCosine || form == Form::Correlation || form == Form::WholeCosine;
    }
};

/// In the order of Measure.
const std::vector<MeasureDefinition>& allMeasures();
const MeasureDefinition& definitionOf(Measure measure);

/// How these settings turn a distance into a similarity.
inline FromDistance distanceRule(const Settings& settings) {
    return definitionOf(settings.similarity).isSquaredDistance() ? settings.fromDistance
                                                                 : FromDistance::Squared;
}

inline QString labelOf(Measure measure) {
    return definitionOf(measure).label;
}

} // namespace lacuna
