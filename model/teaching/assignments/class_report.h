#pragma once

#include "model/rendering/article.h"
#include "model/teaching/assignments/marks.h"

namespace lacuna {

/// How a class did, among those who handed in.
struct ClassReport {
    struct PartRate {
        QString label;
        /// The share who earned its mark.
        double success = 0;
    };

    struct SlipCount {
        Slip slip = Slip::BlanksAsZero;
        /// The answers that it leads to, and the students who gave one.
        int answers = 0;
        int students = 0;
        /// Of those answers, how many another slip leads to as well.
        int shared = 0;
    };

    ClassReport(const Assignment& assignment, const Marks& marks);

    /// "287 of 300 students handed in, with a mean of 11.2 out of 16."
    QString summary() const;
    /// The parts, the slips and the queries.
    Article article() const;
    /// Both as bars, in the shape of a slide. It names nobody.
    QByteArray figureAsSvg() const;

    QString title;
    int students = 0;
    int handedIn = 0;
    double meanScore = 0;
    std::vector<PartRate> parts;
    /// Commonest first.
    std::vector<SlipCount> slips;
    std::vector<Query> queries;
};

} // namespace lacuna
