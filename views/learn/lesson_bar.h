#pragma once

#include "model/teaching/lessons/narration.h"
#include "views/page/job.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace lacuna {

/// Plays a lesson beside whichever page is shown. It asks for each slide's scene, words the slide for the
/// live scene, and moves on by itself when the user does what was invited.
class LessonBar : public QWidget {
    Q_OBJECT

public:
    explicit LessonBar(Background& background, QWidget* parent = nullptr);

    void start(std::shared_ptr<const Lesson> lesson);
    void stop();
    void setScene(const Scene& scene);

    /// 1 is next, and -1 is back.
    void advance(int by);

    int slide() const { return slide_; }
    const Narration& narration() const { return narration_; }

Q_SIGNALS:
    void sceneChosen(const lacuna::Scene& scene);
    void cellChosen(lacuna::Cell cell);
    /// The user has left, or gone past the last step.
    void ended(bool completed);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* makeButton(const QString& name, const QString& text, const QString& keys);
    void goTo(int slide);
    void showPosition();
    void word();
    void showNarration();
    void checkAnswer();

    Background& background_;
    Job* job_;
    QLabel* title_;
    QLabel* position_;
    QLabel* asSetNote_;
    QLabel* body_;
    QLabel* invitation_;
    QLineEdit* answer_;
    QLabel* verdict_;
    QLabel* caveat_;
    QPushButton* reset_;
    QPushButton* back_;
    QPushButton* next_;

    std::shared_ptr<const Lesson> lesson_;
    int slide_ = 0;
    Scene live_;
    Narration narration_;
};

} // namespace lacuna
