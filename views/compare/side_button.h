#pragma once

#include "model/studies/compare/sides.h"

#include <QPushButton>

namespace lacuna {

class SettingsForm;

/// Names side A or B, and drops down a form to change it.
class SideButton : public QPushButton {
    Q_OBJECT

public:
    explicit SideButton(int side, QWidget* parent = nullptr);

    void display(const Sides& sides, const Ratings& ratings);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void settingsChosen(const lacuna::Settings& settings);
    void resetAsked();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString letter() const { return side_ == 0 ? "A" : "B"; }
    void dropDown();

    int side_;
    QString name_;
    QWidget* popup_;
    SettingsForm* form_;
    Settings settings_;
    Ratings ratings_;
};

} // namespace lacuna
