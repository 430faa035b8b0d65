#pragma once

#include "model/settings/choice.h"

namespace lacuna {

struct Option {
    /// Without its dashes. A name of one letter takes one dash.
    QString name;
    /// What stands for its value in the help, such as "FILE". A switch has none.
    QString valueName;
    QString help;
    /// If there are any, the help lists them.
    std::vector<Choice> choices;
    /// A short form of the name.
    QString letter;
    /// Accepted, so that one set of options suits every command, but left out of the help.
    bool hidden = false;
};

struct OptionGroup {
    QString title;
    std::vector<Option> options;
};

/// How a program, or one of its commands, is called. Parsing, --help and the man pages all follow from it.
struct Usage {
    /// "lacuna-cli predict".
    QString name;
    /// What follows the name, for each way to call it.
    QStringList forms;
    QString summary;
    std::vector<OptionGroup> groups;
};

/// "-k", "--rank".
QString dashed(const QString& name);

/// "-o, --output FILE".
QString signatureOf(const Option& option);

/// A term and what it means, in two columns and wrapped for a terminal.
QString helpEntry(const QString& term, const QString& meaning);

QString helpText(const Usage& usage);

} // namespace lacuna
