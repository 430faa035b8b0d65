#pragma once

#include "model/core/error.h"
#include "model/scene/scene.h"
#include "model/settings/setting.h"

#include <QVariant>

namespace lacuna {

/// A new value for one of a scene's options. An invalid value puts it back to its default.
struct OptionChange {
    QString key;
    QVariant value;

    void applyTo(Scene& scene) const;
};

/// What a lesson or a command line asks for, where "default" is a value too. Throws a UsageError that
/// suggests the key or the value that was meant.
OptionChange parseOption(const QString& key, const QString& text);

/// What options of all types have in common.
class AnyPageOption {
public:
    AnyPageOption(const AnyPageOption&) = delete;
    AnyPageOption& operator=(const AnyPageOption&) = delete;

    const QString& key() const { return domain_.name; }
    const std::vector<Choice>& choices() const { return domain_.choices; }
    double minimum() const { return domain_.minimum; }
    double maximum() const { return domain_.maximum; }

    /// As it is stored. Throws a UsageError that says what is allowed.
    virtual OptionChange parse(const QString& text) const = 0;

protected:
    /// Makes the option known to parseOption.
    explicit AnyPageOption(Setting domain);
    ~AnyPageOption() = default;

    /// The scene's value as it would be typed, if it has one.
    std::optional<QString> textIn(const Scene& scene) const;
    const Setting& domain() const { return domain_; }

    /// A JSON object of settings by name.
    static SettingValues parseSettings(const QString& text);
    static QVariant stored(const SettingValues& values);

private:
    Setting domain_;
};

/// One of a page's own switches: its key, type, default and choices. `Value` is a bool, a number, an
/// enumeration, a QString or SettingValues; or an optional one, whose default depends on the table.
template <typename Value>
class PageOption final : public AnyPageOption {
public:
    PageOption(const QString& key, Value usual) : AnyPageOption({key}), usual_(std::move(usual)) {}
    /// The choices are in the order of the enumeration.
    PageOption(const QString& key, Value usual, const std::vector<Choice>& choices)
        : AnyPageOption({.name = key, .choices = choices}), usual_(usual) {}
    PageOption(const QString& key, Value usual, double minimum, double maximum)
        : AnyPageOption({.name = key,
                         .kind = std::is_same_v<Plain, int> ? Setting::Kind::Whole : Setting::Kind::Real,
                         .minimum = minimum,
                         .maximum = maximum}),
          usual_(usual) {}

    /// The default, unless the scene holds a valid value.
    Value of(const Scene& scene) const try {
        const std::optional<QString> text = textIn(scene);
        return text ? read(*text) : usual_;
    } catch (const UsageError&) {
        return usual_;
    }

    OptionChange to(const Value& value) const {
        const std::optional<Plain> given = value;
        if (!given) {
            return reset();
        }
        if constexpr (std::is_enum_v<Plain>) {
            return {key(), choices()[int(*given)].name};
        } else if constexpr (std::is_same_v<Plain, SettingValues>) {
            return {key(), stored(*given)};
        } else {
            return {key(), *given};
        }
    }

    OptionChange reset() const { return {key(), {}}; }
    OptionChange parse(const QString& text) const override { return to(read(text)); }

private:
    /// `Value` without any optional.
    using Plain = typename decltype(std::optional{std::declval<Value>()})::value_type;

    Plain read(const QString& text) const {
        if constexpr (std::is_same_v<Plain, bool>) {
            return parseSwitch(key(), text);
        } else if constexpr (std::is_enum_v<Plain>) {
            return Plain(placeNamed(choices(), text, key()));
        } else if constexpr (std::is_arithmetic_v<Plain>) {
            return Plain(parseNumber(domain(), text));
        } else if constexpr (std::is_same_v<Plain, SettingValues>) {
            return parseSettings(text);
        } else {
            return text;
        }
    }

    Value usual_;
};

} // namespace lacuna
