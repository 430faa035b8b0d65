#pragma once

#include "model/teaching/exercises/attempt.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace lacuna {

class ArticleScroller;

/// Asks a question's parts in turn and marks each. Below, it shows the working so far, and at the end the
/// worked solution. Enter checks an answer.
class AnswerForm : public QWidget {
    Q_OBJECT

public:
    explicit AnswerForm(QWidget* parent = nullptr);

    void ask(const Question& question);

    /// Sizes the prompt, the answer and the working to match the question's font.
    void setType(const QFont& font);
    const std::optional<Attempt>& attempt() const { return attempt_; }

Q_SIGNALS:
    void nextWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void check();
    void reveal();
    void showHint();
    void say(const QString& message, QLabel* voice);
    void presentPart();
    void offer(const QStringList& names);

    QLabel* position_;
    QLabel* prompt_;
    QLineEdit* number_;
    QGridLayout* choiceGrid_;
    QList<QCheckBox*> choices_;
    QPushButton* check_;
    QPushButton* reveal_;
    QPushButton* hint_;
    /// These two tell of the part before, so they sit above the prompt.
    QLabel* praise_;
    QLabel* revealed_;
    QLabel* advice_;
    ArticleScroller* working_;
    std::optional<Attempt> attempt_;
};

} // namespace lacuna
