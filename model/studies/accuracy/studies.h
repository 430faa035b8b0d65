#pragma once

#include "model/studies/findings.h"

namespace lacuna {

/// All that a study is given. It publishes as its results come in.
struct StudyContext {
    const Experiment& experiment;
    const Settings& settings;
    const std::function<void(Findings)>& publish;
    const Progress& progress;
    /// The length of the lists that ranking measures score.
    int listLength = 10;

    QString split() const { return experiment.sentence() + ' '; }
};

using Study = void (*)(const StudyContext&);

void studyMethods(const StudyContext& context);
void studyLists(const StudyContext& context);
void studyK(const StudyContext& context);
void studyRank(const StudyContext& context);
void studyMissing(const StudyContext& context);
void studyActivity(const StudyContext& context);
void studyGuesses(const StudyContext& context);

} // namespace lacuna
