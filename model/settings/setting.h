#pragma once

#include "model/core/text.h"
#include "model/settings/choice.h"
#include "model/settings/settings.h"

#include <QMap>

#include <functional>
#include <type_traits>

namespace lacuna {

/// The one declaration of a setting. Its value travels as text: a choice's name, a number, "yes" or "no",
/// "LOW:HIGH", or "auto" for one that suits itself to the table.
struct Setting {
    enum class Kind { Choice, Whole, Real, Switch, Range };

    QString name;
    QString label;
    QString help;
    /// Shown at once, not under "More options".
    bool basic = false;
    /// If set, a method that reads it does so only when this holds.
    bool (*onlyIf)(const Settings&) = nullptr;

    Kind kind = Kind::Choice;
    std::vector<Choice> choices; ///< In the order of the enumeration.
    double minimum = 0;
    double maximum = 0;
    bool canBeAuto = false;
    std::function<QString(const Settings&)> get;
    /// Throws a UsageError that says what is allowed.
    std::function<void(Settings&, const QString&)> set;
};

/// Settings as text, by name.
using SettingValues = QMap<QString, QString>;

inline const QString autoValue = "auto";

/// Yes for "yes" and "true", no for "no" and "false".
bool parseSwitch(const QString& name, const QString& text);
double parseNumber(const Setting& setting, const QString& text);

// Each `forMember` completes a Setting by tying it to a member of Settings, as text in both directions.

Setting forMember(Setting setting, bool Settings::* member);
Setting forMember(Setting setting, std::optional<Scale> Settings::* member);

template <typename Enum>
Setting forMember(Setting setting, Enum Settings::* member, const std::vector<Choice>& choices) {
    setting.choices = choices;
    setting.set = [setting, member](Settings& settings, const QString& text) {
        settings.*member = Enum(placeNamed(setting.choices, text, setting.name));
    };
    setting.get = [choices, member](const Settings& settings) { return choices[int(settings.*member)].name; };
    return setting;
}

/// `Number` is int, or an optional int or double.
template <typename Number>
Setting forMember(Setting setting, Number Settings::* member, double minimum, double maximum) {
    constexpr bool real = std::is_same_v<Number, std::optional<double>>;
    setting.kind = real ? Setting::Kind::Real : Setting::Kind::Whole;
    setting.minimum = minimum;
    setting.maximum = maximum;
    setting.canBeAuto = !std::is_arithmetic_v<Number>;
    setting.set = [setting, member](Settings& settings, const QString& text) {
        settings.*member =
            setting.canBeAuto && text == autoValue ? Number() : Number(parseNumber(setting, text));
    };
    setting.get = [member](const Settings& settings) {
        const std::optional<double> value = settings.*member;
        return value ? exactText(*value) : autoValue;
    };
    return setting;
}

} // namespace lacuna
