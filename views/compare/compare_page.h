#pragma once

#include "views/compare/side_button.h"
#include "views/page/stacked_page.h"

#include <QSpinBox>

namespace lacuna {

/// How do two ways of predicting, A and B, differ?
class ComparePage : public StackedPage {
    Q_OBJECT

public:
    explicit ComparePage(Background& background, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QWidget* pairControls_ = nullptr;
    Both<SideButton*> sideButtons_;
    QSpinBox* minOverlap_;
};

} // namespace lacuna
