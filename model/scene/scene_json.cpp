#include "model/scene/scene_json.h"

#include "model/methods/catalogue.h"
#include "model/scene/options.h"
#include "model/scene/reading_json.h"
#include "model/scene/typed_factors.h"

#include <QJsonArray>
#include <QJsonValue>

#include <algorithm>

namespace lacuna {
namespace {

/// Among the options.
constexpr auto typedFactorsKey = "factorisation/factors";

} // namespace

QJsonObject sceneAsJson(const Scene& scene) {
    QJsonObject settings;
    for (const Setting& setting : allSettings()) {
        settings[setting.name] = setting.get(scene.settings);
    }
    QVariantMap options = scene.options;
    if (scene.typedFactors) {
        options[typedFactorsKey] = writtenFactors(*scene.typedFactors);
    }
    QJsonObject json{{"title", scene.title},
                     {"settings", settings},
                     {"page", nameOf(scene.page)},
                     {"decimals", scene.precision.decimals},
                     {"roundAsItGoes", scene.precision.roundAsItGoes},
                     {"options", QJsonObject::fromVariantMap(options)},
                     {"reading", readingAsJson(scene.reading)}};
    if (scene.selection) {
        json["selection"] = QJsonArray{scene.selection->user, scene.selection->item};
    }
    if (scene.pair) {
        json["pair"] = QJsonArray{nounFor(scene.pair->between), scene.pair->first, scene.pair->second};
    }
    return json;
}

Scene sceneFromJson(const QJsonObject& json, const Ratings& ratings) {
    Scene scene{json["title"].toString(), ratings};
    const QJsonObject settings = json["settings"].toObject();
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        settingNamed(setting.key()).set(scene.settings, setting->toString());
    }
    const auto page = std::ranges::find(pageChoices(), json["page"].toString(), &Choice::name);
    scene.page = page == pageChoices().end() ? PageId::Table : PageId(page - pageChoices().begin());
    scene.precision = {json["decimals"].toInt(scene.precision.decimals), json["roundAsItGoes"].toBool()};
    scene.options = json["options"].toObject().toVariantMap();
    // Format 1 kept the league of lists on the Accuracy page.
    if (scene.options.value(option::accuracyView.key()) == "lists") {
        option::accuracyView.reset().applyTo(scene);
        option::recommendView.to(RecommendView::League).applyTo(scene);
        scene.page = scene.page == PageId::Accuracy ? PageId::Recommend : scene.page;
    }
    scene.typedFactors = readFactors(scene.options.take(typedFactorsKey).toMap(), ratings);
    scene.reading = readingFromJson(json["reading"].toObject());
    if (const QJsonValue cell = json["selection"]; cell.isArray()) {
        scene.selection = Cell{cell[0].toInt(-1), cell[1].toInt(-1)};
    }
    if (const QJsonValue pair = json["pair"]; pair.isArray()) {
        const Axis between = pair[0].toString() == nounFor(Axis::Items) ? Axis::Items : Axis::Users;
        scene.pair = Pair{between, pair[1].toInt(-1), pair[2].toInt(-1)};
    }
    return scene;
}

} // namespace lacuna
