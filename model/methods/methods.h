#pragma once

#include "model/predictors/predictor.h"
#include "model/settings/choice.h"

namespace lacuna {

/// A setting, and the values of it that tuning tries while the others stay at the best so far.
struct TuningRound {
    QString setting;
    /// If empty: each of its choices, or a few numbers round the one in force.
    QStringList values;
};

/// The one declaration of a method. The controls, the command line, tuning, the league and the contract tests
/// all follow from it.
struct MethodDefinition {
    Choice choice;
    std::shared_ptr<const Predictor> (*fit)(const Ratings&, const Settings&, const Progress&) = nullptr;
    /// The names of the settings that it reads, beside those that all do.
    QStringList settings;
    /// What it can compare by. The first stands in for any other.
    std::vector<Measure> measures;
    /// What it does under these settings, whose defaults are filled in. Without it, the choice's help says
    /// so.
    QString (*describe)(const Settings&) = nullptr;
    std::vector<TuningRound> tuning;
    /// The variants worth ranking on any table. Their `method` need not be given.
    std::vector<Settings> league{Settings()};
};

/// In the order of Method.
const std::vector<MethodDefinition>& allMethods();
const MethodDefinition& definitionOf(Method method);
inline QString labelOf(Method method) {
    return definitionOf(method).choice.label;
}

/// The measure that the method really compares by.
Measure measureInForce(const Settings& settings);

/// Every method's league entries.
std::vector<Settings> leagueEntries();

} // namespace lacuna
