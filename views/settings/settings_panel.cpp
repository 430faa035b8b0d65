#include "views/settings/settings_panel.h"

#include "model/studies/panels.h"
#include "views/look/labels.h"
#include "views/settings/settings_form.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace lacuna {

SettingsPanel::SettingsPanel(Background& background, QWidget* parent)
    : Page(background, parent), form_(new SettingsForm),

      convention_(captionLabel()) {
    setObjectName("settings-panel");
    setAccessibleName(tr("Settings"));

    convention_->setObjectName("convention");
    convention_->setContentsMargins(12, 6, 4, 12);
    form_->setContentsMargins(12, 12, 4, 8);
    auto* scroller = new QScrollArea;
    scroller->setWidget(form_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scroller, 1);

    column->addWidget(convention_);
    followLook(this, [this] { setMinimumWidth(scaled(190)); });
    connect(form_, &SettingsForm::settingsChosen, this,
            [this](const Settings& chosen) { Q_EMIT settingsChosen(withPanelChange(scene(), chosen)); });
}

void SettingsPanel::refresh() {
    const Panels panels(scene());
    if (shown_.changed(scene().ratings, panels.shown, panels.fixed)) {
        form_->display(panels.shown, scene().ratings, panels.fixed);
        // No line may break inside a formula.
        convention_->setText(
            QString(panels.convention).replace(" / ", "\u00a0/\u2060\u00a0").replace(" + ", "\u00a0+\u00a0"));
    }
}

} // namespace lacuna
