#pragma once

#include "views/page/page.h"

class QComboBox;
class QSpinBox;
class QStackedWidget;

namespace lacuna {

class AnswerForm;
class ArticleScroller;
class Card;
class SegmentedControl;

/// Marked questions, recall cards, and the way to worksheets.

class PracticePage : public Page {
    Q_OBJECT

public:
    explicit PracticePage(Background& background, QWidget* parent = nullptr);

    QWidget* figure() override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeControls();
    QWidget* makeQuestionView();
    void fitType();

    Job* job_;
    SegmentedControl* view_;
    QComboBox* table_;
    QComboBox* topic_;
    QSpinBox* seed_;
    QWidget* questionControls_;
    QStackedWidget* views_;
    ArticleScroller* statement_;
    Card* questionCard_;
    AnswerForm* form_;
    Card* answerCard_;
};

} // namespace lacuna
