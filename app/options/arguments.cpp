#include "app/options/arguments.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/settings/setting.h"

namespace lacuna {

Arguments::Arguments(const Usage& usage, const QStringList& words) {
    QStringList spellings;
    for (const OptionGroup& group : usage.groups) {
        for (const Option& option : group.options) {
            QStringList names{option.name, option.letter};
            names.removeAll(QString());
            parser_.addOption(QCommandLineOption(names, option.help, option.valueName));
            declared_[option.name] = option;
            spellings << dashed(option.name);
        }
    }
    if (parser_.parse(QStringList(usage.name) + words)) {
        return;
    }
    if (parser_.unknownOptionNames().isEmpty()) {
        throw UsageError(parser_.errorText());
    }
    // The parser reads "-rank" as four letters, so name the word that the user typed.
    const QString name = parser_.unknownOptionNames().constFirst();
    const auto typed = std::ranges::find_if(words, [&](const QString& word) {
        return word.startsWith("--" + name) || (word.lastIndexOf('-', 1) == 0 && word.contains(name));
    });
    const QString unknown = typed == words.end() ? dashed(name) : typed->section('=', 0, 0);
    throw UsageError(QString("There is no option \"%1\".").arg(unknown) + suggestion(unknown, spellings));
}

std::optional<QString> Arguments::file() const {
    const QStringList files = parser_.positionalArguments();
    if (files.size() > 1) {
        throw UsageError(QString("Give one file, not \"%1\" and \"%2\". Put quotes round a name with spaces.")
                             .arg(files[0], files[1]));
    }
    return files.isEmpty() ? std::nullopt : std::optional(files[0]);
}

bool Arguments::has(const QString& name) const {
    return declared_.contains(name) && parser_.isSet(name);
}

QString Arguments::required(const QString& name) const {
    if (!has(name)) {
        throw UsageError(QString("This needs %1 %2.").arg(dashed(name), declared_[name].valueName));
    }
    return text(name);
}

std::optional<int> Arguments::whole(const QString& name, int minimum, int maximum) const {
    const Setting limits{.name = dashed(name),
                         .kind = Setting::Kind::Whole,
                         .minimum = double(minimum),
                         .maximum = double(maximum)};
    return has(name) ? std::optional(int(parseNumber(limits, text(name)))) : std::nullopt;
}

std::optional<double> Arguments::real(const QString& name, double minimum, double maximum) const {
    const Setting limits{
        .name = dashed(name), .kind = Setting::Kind::Real, .minimum = minimum, .maximum = maximum};
    return has(name) ? std::optional(parseNumber(limits, text(name))) : std::nullopt;
}

void Arguments::allowOneOf(const QStringList& names) const {
    QStringList given;
    for (const QString& name : names) {
        if (has(name)) {
            given << dashed(name);
        }
    }
    if (given.size() > 1) {
        throw UsageError(QString("Give only one of %1.").arg(listText(given)));
    }
}

int Arguments::choiceIndex(const QString& name) const {
    return placeNamed(declared_[name].choices, text(name), dashed(name));
}

} // namespace lacuna
