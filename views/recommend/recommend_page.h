#pragma once

#include "views/page/stacked_page.h"
#include "views/studies/split_chooser.h"

namespace lacuna {

/// What should each user try next, and whose lists are best?
class RecommendPage : public StackedPage {
    Q_OBJECT

public:
    explicit RecommendPage(Background& background, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QWidget* userControls_;
    SplitChooser* splitChooser_;
    QSpinBox* length_;
};

} // namespace lacuna
