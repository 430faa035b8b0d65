#include "views/settings/settings_panel.h"

#include "views/look/labels.h"
#include "views/settings/settings_form.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace lacuna {

SettingsPanel::SettingsPanel(Background& background, QWidget* parent)
    : Page(background, parent), form_(new SettingsForm),
      otherMethod_(
          paragraphLabel(tr("This page shows factorisation. Press “Use this method” for its settings."),
                         TextRole::Caption, ColourRole::Accent)),
      convention_(captionLabel()) {
    setObjectName("settings-panel");
    setAccessibleName(tr("Settings"));
    otherMethod_->setObjectName("other-method");
    otherMethod_->setContentsMargins(12, 6, 4, 0);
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
    column->addWidget(otherMethod_);
    column->addWidget(convention_);
    followLook(this, [this] { setMinimumWidth(scaled(190)); });
    connect(form_, &SettingsForm::settingsChosen, this, &Page::settingsChosen);
}

void SettingsPanel::refresh() {
    otherMethod_->setVisible(scene().page == PageId::Factorisation &&
                             scene().settings.method != Method::Factorisation);
    if (shown_.changed(scene().ratings, scene().settings)) {
        form_->display(scene().settings, scene().ratings);
        // No line may break inside a formula.
        convention_->setText(describe(scene().settings, scene().ratings)
                                 .replace(" / ", "\u00a0/\u2060\u00a0")
                                 .replace(" + ", "\u00a0+\u00a0"));
    }
}

} // namespace lacuna
