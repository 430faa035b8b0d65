#pragma once

#include "views/page/page.h"

class QLabel;
class QPushButton;

namespace lacuna {

class ArticleScroller;
class ArticleView;
class Card;

/// Where a number came from: the scene's pair if it has one, else its selected cell.
/// `actions()` are its commands, for a menu.

class WorkingPanel : public Page {
    Q_OBJECT

public:
    explicit WorkingPanel(Background& background, QWidget* parent = nullptr);

    /// What is being shown, or stepped through.
    const std::optional<Explanation>& explanation() const { return explanation_; }

    /// All that can be read in the panel now.
    QString text() const;

    QWidget* figure() override;
    QSize sizeHint() const override;
    bool advance(int by) override;
    /// Whether the step on show was chosen here, as against set by a lesson.
    bool isSteppedByHand() const { return chosenStep_ == revealed(); }

Q_SIGNALS:
    /// The cells that the latest revealed step uses. Empty unless stepping.
    void cellsLit(const lacuna::UsedCells& cells);
    /// Whether stepping has yet to reach the result, which other views should then not give away.
    void resultHidden(bool hidden);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeStepper();
    QLayout* makeTools();
    QPushButton* makePrecisionButton();
    QAction* addCommand(const QString& name, const QString& text, const QKeySequence& key = {});

    void explain();
    void typesetWorking();
    void updateControls();
    void chooseStep(int step);
    int revealed() const;
    bool hidesResult() const;

    Job* job_;
    ArticleView* summary_;
    ArticleScroller* steps_;
    Card* card_ = nullptr;
    QWidget* stepper_ = nullptr;
    QLabel* position_ = nullptr;
    QPushButton* precision_ = nullptr;
    QAction* stepping_ = nullptr;
    QAction* back_ = nullptr;
    QAction* next_ = nullptr;

    std::optional<Explanation> explanation_;
    /// The step that was last chosen here, as against set by a lesson.
    std::optional<int> chosenStep_;
    int typesetStep_ = -1;
    Inputs subject_;
    Inputs table_;
};

} // namespace lacuna
