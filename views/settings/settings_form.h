#pragma once

#include "model/ratings/ratings.h"
#include "model/settings/settings.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace lacuna {

class SettingControl;

/// A column of controls made from the catalogue of settings: the basic ones first, and the rest under "More
/// options". Only those that apply are shown. It is about 200 px wide, and its height varies, so give it a
/// scroll area. Each control's objectName is its setting's name.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(QWidget* parent = nullptr);

    /// The ratings decide the automatic values and the sliders' reach. The `fixed` settings get no control.
    /// Emits nothing.
    void display(const Settings& settings, const Ratings& ratings, const QStringList& fixed = {});

Q_SIGNALS:
    /// The user changed a control. The form shows the change without being told to.
    void settingsChosen(const lacuna::Settings& settings);

private:
    QWidget* addControl(SettingControl* control);
    QWidget* makePresets();
    void choose(const Settings& settings);

    Settings settings_;
    Ratings ratings_;
    QStringList fixed_;
    QList<SettingControl*> controls_;
    QComboBox* presets_ = nullptr;
    QToolButton* moreButton_;
};

} // namespace lacuna
