#include "model/settings/setting.h"

#include "model/core/error.h"

#include <QLocale>

#include <cmath>

namespace lacuna {
namespace {

[[noreturn]] void refuseValue(const QString& name, const QString& allowed, const QString& text) {
    throw UsageError(QString("The setting %1 takes %2, not \"%3\".").arg(name, allowed, text));
}

std::optional<double> finiteNumber(const QString& text) {
    bool valid = false;
    const double value = text.toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

bool parseSwitch(const QString& name, const QString& text) {
    if (!QStringList{"yes", "no", "true", "false"}.contains(text)) {
        refuseValue(name, "yes or no", text);
    }
    return text == "yes" || text == "true";
}

double parseNumber(const Setting& setting, const QString& text) {
    const bool whole = setting.kind == Setting::Kind::Whole;
    const auto value = finiteNumber(text);
    if (!value || *value < setting.minimum || *value > setting.maximum ||
        (whole && *value != std::floor(*value))) {
        const QString allowed = QString("a %1 from %2 to %3")
                                    .arg(whole ? "whole number" : "number", exactText(setting.minimum),
                                         exactText(setting.maximum));
        refuseValue(setting.name, allowed, text);
    }
    return *value;
}

Setting forMember(Setting setting, bool Settings::* member) {
    setting.kind = Setting::Kind::Switch;
    setting.get = [member](const Settings& settings) { return QString(settings.*member ? "yes" : "no"); };
    setting.set = [name = setting.name, member](Settings& settings, const QString& text) {
        settings.*member = parseSwitch(name, text);
    };
    return setting;
}

Setting forMember(Setting setting, std::optional<Scale> Settings::* member) {
    setting.kind = Setting::Kind::Range;
    setting.canBeAuto = true;
    setting.get = [member](const Settings& settings) {
        const auto& scale = settings.*member;
        return scale ? exactText(scale->low) + ':' + exactText(scale->high) : autoValue;
    };
    setting.set = [name = setting.name, member](Settings& settings, const QString& text) {
        const auto low = finiteNumber(text.section(':', 0, 0));
        const auto high = finiteNumber(text.section(':', 1));
        if (text == autoValue) {
            settings.*member = std::nullopt;
        } else if (low && high && *low <= *high) {
            settings.*member = Scale{*low, *high};
        } else {
            refuseValue(name, "LOW:HIGH, such as 1:5", text);
        }
    };
    return setting;
}

} // namespace lacuna
