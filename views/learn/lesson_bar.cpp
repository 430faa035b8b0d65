#include "views/learn/lesson_bar.h"

#include "model/teaching/lessons/directives.h"
#include "views/learn/lesson_markup.h"
#include "views/look/labels.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>

namespace lacuna {

LessonBar::LessonBar(Background& background, QWidget* parent)
    : QWidget(parent), background_(background), job_(new Job(background, this)),
      title_(plainLabel({}, TextRole::Heading)),
      position_(plainLabel({}, TextRole::Caption, ColourRole::Muted)),
      asSetNote_(plainLabel({}, TextRole::Caption, ColourRole::Warning)), body_(paragraphLabel()),
      invitation_(paragraphLabel({}, TextRole::Body, ColourRole::Accent)), answer_(new QLineEdit),
      verdict_(plainLabel({}, TextRole::Strong)),
      caveat_(paragraphLabel({}, TextRole::Caption, ColourRole::Warning)),
      reset_(makeButton("lesson-reset", tr("Reset"), tr("Put this step back as it was (Home)"))),
      back_(makeButton("lesson-back", tr("Back"), tr("Left arrow, or Page Up"))),
      next_(makeButton("lesson-next", tr("Next"), tr("Right arrow, or Page Down"))) {
    setObjectName("lesson-bar");
    setAccessibleName(tr("Lesson"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    body_->setObjectName("lesson-text");
    body_->setTextFormat(Qt::RichText);
    invitation_->setTextFormat(Qt::RichText);
    next_->setDefault(true);
    QPushButton* leave = makeButton("lesson-leave", tr("Leave"), tr("Back to your own work (Ctrl+W)"));

    auto* buttons = new QGridLayout;
    buttons->setSpacing(6);
    buttons->addWidget(reset_, 0, 0);
    buttons->addWidget(leave, 0, 1);
    buttons->addWidget(back_, 1, 0);
    buttons->addWidget(next_, 1, 1);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(12);
    heading->addWidget(title_);
    heading->addWidget(position_, 1);
    heading->addWidget(asSetNote_);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addLayout(heading);
    heading->insertWidget(1, verdict_);
    verdict_->setObjectName("lesson-verdict");
    answer_->setObjectName("lesson-answer");
    answer_->setAccessibleName(tr("Your answer"));
    answer_->setPlaceholderText(tr("Answer, then Enter"));
    answer_->setFixedWidth(scaled(170));
    auto* asking = new QHBoxLayout;
    asking->setSpacing(12);
    asking->addWidget(invitation_, 1);
    asking->addWidget(answer_);
    words->addWidget(body_);
    words->addLayout(asking);
    words->addWidget(caveat_);
    words->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 10, 10, 6);
    row->setSpacing(20);
    row->addLayout(words, 1);
    row->addLayout(buttons);
    // No title may force the window wider.
    for (QLabel* label : {title_, position_, asSetNote_}) {
        label->setMinimumWidth(1);
    }

    connect(leave, &QPushButton::clicked, this, [this] { Q_EMIT ended(false); });
    connect(reset_, &QPushButton::clicked, this, [this] { goTo(slide_); });
    connect(back_, &QPushButton::clicked, this, [this] { goTo(slide_ - 1); });
    connect(next_, &QPushButton::clicked, this, [this] { goTo(slide_ + 1); });

    new QShortcut(Qt::CTRL | Qt::Key_W, this, leave, &QPushButton::click);
    connect(job_, &Job::stateChanged, this, &LessonBar::showNarration);
    // Room for the usual text, so that the pages above do not jump from step to step.
    followLook(this, [this] { setMinimumHeight(scaled(94)); });
    hide();
}

QPushButton* LessonBar::makeButton(const QString& name, const QString& text, const QString& keys) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setToolTip(keys);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void LessonBar::start(std::shared_ptr<const Lesson> lesson) {
    lesson_ = std::move(lesson);
    show();
    goTo(0);
}

void LessonBar::stop() {
    job_->cancel();
    lesson_.reset();
    hide();
}

void LessonBar::advance(int by) {
    (by > 0 ? next_ : back_)->click();
}

void LessonBar::goTo(int slide) {
    if (slide == std::ssize(lesson_->slides)) {
        Q_EMIT ended(true);
        return;
    }
    slide_ = slide;
    live_ = lesson_->slides[slide_].scene;
    showPosition();
    Q_EMIT sceneChosen(lesson_->slides[slide_].scene);
    (lesson_->slides[slide_].answer ? static_cast<QWidget*>(answer_) : this)->setFocus();
}

void LessonBar::checkAnswer() {
    if (job_->state() != Job::State::Done || answer_->text().isEmpty()) {
        return;
    }
    const bool right = isAnswer(answer_->text(), narration_.answer);
    if (right) {
        goTo(slide_ + 1);
    }
    answer_->selectAll();
    verdict_->setText(right ? tr("Right.") : tr("Not quite. Try again."));
    QPalette colours = verdict_->palette();
    colours.setColor(QPalette::WindowText, right ? theme().good : theme().warning);
    verdict_->setPalette(colours);
    verdict_->show();
}

void LessonBar::setScene(const Scene& scene) {
    if (!lesson_) {
        return;
    }
    live_ = scene;
    const Slide& slide = lesson_->slides[slide_];
    if (slide.invitation && !slide.answer &&
        hasReached(scene, slide.scene, lesson_->slides[slide_ + 1].scene)) {
        ++slide_;
        showPosition();
        // To edit a cell the user selected it, but the text is about another.
        if (const auto subject = lesson_->slides[slide_].scene.selection;
            subject && subject != scene.selection && !scene.pair) {
            Q_EMIT cellChosen(*subject);
        }
    } else {
        word();
    }
}

void LessonBar::showPosition() {
    const Slide& slide = lesson_->slides[slide_];
    title_->setText(slide.title);
    position_->setText(
        tr("%1, step %2 of %3")
            .arg(lesson_->title, QString::number(slide.step), QString::number(lesson_->stepCount())));
    back_->setEnabled(slide_ > 0);
    const bool last = slide_ + 1 == std::ssize(lesson_->slides);
    next_->setText(slide.invitation ? tr("Show me") : last ? tr("Finish") : tr("Next"));
    answer_->clear();
    answer_->setVisible(slide.answer.has_value());
    verdict_->hide();
    narration_ = {};
    job_->forgetInputs();
    word();
    update();
}

void LessonBar::word() {
    if (!job_->inputsChanged(live_.ratings, live_.settings, live_.selection, live_.pair, live_.page,
                             live_.precision, live_.options, live_.typedFactors)) {
        return;
    }
    job_->start([lesson = lesson_, slide = slide_, live = live_, &cache = background_.cache()](
                    const Progress& progress) { return narrate(*lesson, slide, live, cache, progress); },
                [this](const Narration& narration) {
                    narration_ = narration;
                    showNarration();
                });
    showNarration();
}

void LessonBar::showNarration() {
    const Job::State state = job_->state();
    const bool waiting = state == Job::State::Running && narration_.body.pieces.empty();
    body_->setText(waiting ? tr("Working out the numbers…") : lessonMarkup(narration_.body));
    body_->setEnabled(state == Job::State::Done);
    setAccessibleDescription(narration_.body.text() + ' ' + narration_.invitation.text());
    Wording invitation{{{narration_.answer.pieces.empty() ? tr("Try it:") : tr("Question:"), true}, {" "}}};
    std::ranges::copy(narration_.invitation.pieces, std::back_inserter(invitation.pieces));
    invitation_->setText(lessonMarkup(invitation));
    invitation_->setVisible(!narration_.invitation.pieces.empty());
    const QString caveat = state == Job::State::Failed      ? job_->failure()
                           : state == Job::State::Cancelled ? tr("Stopped. Reset works this step out again.")
                                                            : narration_.broken.join(' ');
    caveat_->setText(caveat);
    caveat_->setVisible(!caveat.isEmpty());
    asSetNote_->setText(narration_.describesOriginal ? tr("The text describes the step as it was set.")
                                                     : QString());
}

void LessonBar::keyPressEvent(QKeyEvent* event) {
    const QMap<int, QPushButton*> buttons{
        {Qt::Key_Right, next_}, {Qt::Key_Down, next_}, {Qt::Key_Space, next_}, {Qt::Key_Return, next_},
        {Qt::Key_Left, back_},  {Qt::Key_Up, back_},   {Qt::Key_Home, reset_}};
    if (answer_->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        checkAnswer();
    } else if (QPushButton* button = buttons.value(event->key()); button && !answer_->hasFocus()) {
        button->click();
    } else {
        QWidget::keyPressEvent(event);
    }
}

/// The line along the top fills as the lesson goes on.
void LessonBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().accentWash);
    painter.fillRect(0, 0, width(), scaled(3), theme().border);
    const int done = lesson_ ? width() * (slide_ + 1) / int(lesson_->slides.size()) : 0;
    painter.fillRect(0, 0, done, scaled(3), theme().accent);
}

} // namespace lacuna
