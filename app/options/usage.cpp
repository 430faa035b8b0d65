#include "app/options/usage.h"

namespace lacuna {
namespace {

constexpr int helpWidth = 100;
constexpr int helpMeaningColumn = 30;

QString wrappedHelp(const QString& text, int indent) {
    QStringList lines{QString()};
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        if (lines.last().isEmpty()) {
            lines.last() = word;
        } else if (indent + lines.last().size() + word.size() < helpWidth) {
            lines.last() += ' ' + word;
        } else {
            lines << word;
        }
    }
    return lines.join('\n' + QString(indent, ' ')) + '\n';
}

} // namespace

QString dashed(const QString& name) {
    return (name.size() == 1 ? "-" : "--") + name;
}

QString signatureOf(const Option& option) {
    const QString shortForm = option.letter.isEmpty() ? QString() : dashed(option.letter) + ", ";
    return (shortForm + dashed(option.name) + ' ' + option.valueName).trimmed();
}

QString helpEntry(const QString& term, const QString& meaning) {
    const QString start = "  " + term;
    const QString lead = start.size() + 2 > helpMeaningColumn ? start + '\n' + QString(helpMeaningColumn, ' ')
                                                              : start.leftJustified(helpMeaningColumn);
    return lead + wrappedHelp(meaning, helpMeaningColumn);
}

QString helpText(const Usage& usage) {
    QString text;
    for (const QString& form : usage.forms) {
        text += (text.isEmpty() ? "Usage: " : "       ") + usage.name + ' ' + form + '\n';
    }
    text += '\n' + wrappedHelp(usage.summary, 0);
    for (const OptionGroup& group : usage.groups) {
        text += '\n' + group.title + ":\n";
        for (const Option& option : group.options) {
            if (option.hidden) {
                continue;
            }
            text += helpEntry(signatureOf(option), option.help);
            for (const Choice& choice : option.choices) {
                text += helpEntry("      " + choice.name, choice.help.isEmpty() ? choice.label : choice.help);
            }
        }
    }
    return text;
}

} // namespace lacuna
