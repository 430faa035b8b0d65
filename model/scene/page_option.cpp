#include "model/scene/page_option.h"

#include "model/methods/catalogue.h"

#include <QJsonDocument>
#include <QMetaType>

namespace lacuna {
namespace {

QMap<QString, const AnyPageOption*>& optionsByKey() {
    static QMap<QString, const AnyPageOption*> options;
    return options;
}

} // namespace

void OptionChange::applyTo(Scene& scene) const {
    if (value.isValid()) {
        scene.options[key] = value;
    } else {
        scene.options.remove(key);
    }
}

OptionChange parseOption(const QString& key, const QString& text) {
    const QStringList keys = optionsByKey().keys();
    const AnyPageOption& named = *optionsByKey()[keys[placeOfName(keys, key, "page option")]];
    return text == "default" ? OptionChange{named.key(), {}} : named.parse(text);
}

AnyPageOption::AnyPageOption(Setting domain) : domain_(std::move(domain)) {
    optionsByKey()[key()] = this;
}

std::optional<QString> AnyPageOption::textIn(const Scene& scene) const {
    const QVariant value = scene.options.value(key());
    if (value.isNull()) {
        return std::nullopt;
    }
    return value.typeId() == QMetaType::QVariantMap
               ? QString::fromUtf8(QJsonDocument::fromVariant(value).toJson())
               : value.toString();
}

SettingValues AnyPageOption::parseSettings(const QString& text) {
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    if (!json.isObject()) {
        throw UsageError(QString(R"(Give settings as JSON, such as {"k": 3}, not "%1".)").arg(text));
    }
    const QVariantMap given = json.toVariant().toMap();
    SettingValues values;
    for (const auto& [name, value] : given.asKeyValueRange()) {
        values[name] = value.toString();
    }
    changed({}, values);
    return values;
}

QVariant AnyPageOption::stored(const SettingValues& values) {
    QVariantMap map;
    for (const auto& [name, value] : values.asKeyValueRange()) {
        map[name] = value;
    }
    return map;
}

} // namespace lacuna
