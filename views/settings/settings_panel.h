#pragma once

#include "views/page/page.h"

class QLabel;

namespace lacuna {

class SettingsForm;

/// The side panel: the settings of the page on show, and the convention in force in plain words.
class SettingsPanel : public Page {
    Q_OBJECT

public:
    explicit SettingsPanel(Background& background, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    SettingsForm* form_;

    QLabel* convention_;
    Inputs shown_;
};

} // namespace lacuna
