#pragma once

#include "views/page/card.h"
#include "views/page/stacked_page.h"
#include "views/studies/split_chooser.h"

#include <QPushButton>

namespace lacuna {

/// Which method is best on this data?
class AccuracyPage : public StackedPage {
    Q_OBJECT

public:
    explicit AccuracyPage(Background& background, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QWidget* makeAdvice();
    void findBestSettings();

    SplitChooser* splitChooser_;
    Job* tuning_;
    QPushButton* find_;
    QPushButton* apply_;
    QLabel* adviceText_;
    Card* advice_;
    Inputs tunedFor_;
    Settings best_;
};

} // namespace lacuna
