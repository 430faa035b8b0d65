#pragma once

#include "model/methods/catalogue.h"
#include "model/ratings/ratings.h"
#include "model/settings/setting.h"

#include <QWidget>

class QBoxLayout;

namespace lacuna {

/// The label and the input for one setting.
class SettingControl : public QWidget {
    Q_OBJECT

public:
    /// The control that suits the setting's kind.
    static SettingControl* make(const Setting& setting);

    /// Method 1 or Method 2: the short form of the similarity setting.
    static SettingControl* makeMethodSwitch();

    /// The measures that the switch lacks.
    static SettingControl* makeOtherMeasures();

    const Setting& setting() const { return setting_; }
    virtual bool isUseful(const Settings& settings) const { return applies(setting_, settings); }

    /// `inForce` has the automatic values filled in.
    virtual void display(const Settings& chosen, const Settings& inForce, const Ratings& ratings) = 0;

Q_SIGNALS:
    /// The user gave a value that the setting accepts.
    void valueChosen(const QString& value);

protected:
    explicit SettingControl(const Setting& setting);

    /// Adds a row that starts with the setting's label, which a screen reader gives to `input`.
    QBoxLayout* addHeading(QWidget* input);
    QBoxLayout& column() const { return *column_; }

private:
    const Setting& setting_;
    QBoxLayout* column_;
};

/// Sets up an input for a narrow column that scrolls: it may shrink, and the wheel leaves it alone until it
/// has the focus.
void fitToForm(QWidget* input, const QString& name);

} // namespace lacuna
