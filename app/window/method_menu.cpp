#include "app/window/method_menu.h"

#include "app/window/menu_command.h"
#include "model/methods/catalogue.h"
#include "model/settings/defaults.h"
#include "model/studies/panels.h"
#include "views/page/document.h"
#include "views/table/table_page.h"

namespace lacuna {
namespace {

/// Steps whichever number the method's slider sets.
Settings withCountStepped(const Scene& scene, int step) {
    const Settings shown = Panels(scene).shown;
    const Settings inForce = withDefaults(shown, scene.ratings);
    for (const Setting& setting : allSettings()) {
        if (setting.basic && setting.kind == Setting::Kind::Whole && applies(setting, shown)) {
            const double value =
                std::clamp(setting.get(inForce).toDouble() + step, setting.minimum, setting.maximum);
            return changed(scene.settings, {{setting.name, QString::number(int(value))}});
        }
    }
    return scene.settings;
}

} // namespace

void fillMethodMenu(QMenu& menu, Document& document, const TablePage& table) {
    addCommand(menu,
               {"switch-similarity", QObject::tr("Switch &Method 1 and Method 2"), QKeySequence("Ctrl+M")},
               [&document] {
                   Settings settings = document.scene().settings;
                   settings.similarity =
                       settings.similarity == Measure::Method1 ? Measure::Method2 : Measure::Method1;
                   document.setSettings(settings);
               });
    addCommand(
        menu, {"switch-axis", QObject::tr("Switch user-&based and item-based"), QKeySequence("Ctrl+B")},
        [&document] {
            Settings settings = document.scene().settings;
            settings.method = settings.method == Method::UserBased ? Method::ItemBased : Method::UserBased;
            document.setSettings(settings);
        });
    addCommand(menu,
               {"raise-k", QObject::tr("More &neighbours, clusters or factors"), QKeySequence("Ctrl+]")},
               [&document] { document.setSettings(withCountStepped(document.scene(), 1)); });
    addCommand(menu,
               {"lower-k", QObject::tr("&Fewer neighbours, clusters or factors"), QKeySequence("Ctrl+[")},
               [&document] { document.setSettings(withCountStepped(document.scene(), -1)); });
    addCommand(menu, {"reset-settings", QObject::tr("&Reset all settings")},
               [&document] { document.setSettings({}); });

    menu.addSeparator();
    const auto addMove = [&](const MenuCommand& command, Cell step) {
        addCommand(menu, command, [&document, &table, step] {
            document.select(table.cellBeside(document.scene().selection.value_or(Cell()), step));
        });
    };
    addMove({"next-user", QObject::tr("Next user"), QKeySequence("Alt+Down")}, {1, 0});
    addMove({"previous-user", QObject::tr("Previous user"), QKeySequence("Alt+Up")}, {-1, 0});
    addMove({"next-item", QObject::tr("Next item"), QKeySequence("Alt+Right")}, {0, 1});
    addMove({"previous-item", QObject::tr("Previous item"), QKeySequence("Alt+Left")}, {0, -1});
}

} // namespace lacuna
