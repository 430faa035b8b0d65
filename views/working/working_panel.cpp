#include "views/working/working_panel.h"

#include "model/core/text.h"
#include "model/rendering/latex.h"
#include "model/rendering/plain_text.h"
#include "model/studies/shown_model.h"
#include "views/look/labels.h"
#include "views/page/card.h"
#include "views/working/article_scroller.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace lacuna {
namespace {

constexpr int wholeWorking = -1;

/// Empty if there is something to explain.
QString whatIsAwaited(const Scene& scene) {
    if (scene.ratings.holdsInteractions() && scene.page == PageId::Similarity && !scene.pair) {
        return WorkingPanel::tr("Choose a pair, and the working of its similarity shows here.");
    }
    return !scene.selection || scene.ratings.empty()
               ? WorkingPanel::tr("Choose a cell once the table has ratings, and its working shows here.")
               : QString();
}

QToolButton* commandButton(QAction* command) {
    auto* button = new QToolButton;
    button->setDefaultAction(command);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
    button->setObjectName(command->objectName() + "Button");
    button->setAccessibleName(command->text());
    return button;
}

QPushButton* menuButton(const QString& name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAccessibleName(text);

    button->setMenu(new QMenu(button));
    return button;
}

} // namespace

WorkingPanel::WorkingPanel(Background& background, QWidget* parent)
    : Page(background, parent), job_(addJob()), summary_(new ArticleView), steps_(new ArticleScroller) {
    setObjectName("workingPanel");
    setAccessibleName(tr("Working"));
    summary_->setObjectName("workingResult");
    summary_->setAccessibleName(tr("Result"));
    summary_->setContentsMargins(0, 3, 0, 8);
    steps_->view().setObjectName("workingSteps");
    steps_->view().setAccessibleName(tr("Steps"));
    steps_->setAccessibleName(tr("Steps of the working"));
    setFocusProxy(steps_);

    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    auto* sheet = new QWidget;
    auto* parts = new QVBoxLayout(sheet);
    parts->setContentsMargins({});
    parts->setSpacing(0);
    parts->addWidget(summary_);
    parts->addWidget(rule);
    parts->addWidget(steps_, 1);
    card_ = new Card({}, sheet);
    card_->follow(job_);

    auto* column = new QVBoxLayout(this);
    setPageSpacing(column);
    column->setSpacing(6);
    column->addWidget(card_, 1);
    QLayout* tools = makeTools();
    column->addWidget(stepper_ = makeStepper());
    column->addLayout(tools);
    updateControls();
}

QString WorkingPanel::text() const {
    return explanation_ ? toText(summary_->article()) + '\n' + toText(steps_->view().article())
                        : card_->notice();
}

QWidget* WorkingPanel::figure() {
    return card_;
}

QSize WorkingPanel::sizeHint() const {
    return {scaled(330), scaled(480)};
}

QAction* WorkingPanel::addCommand(const QString& name, const QString& text, const QKeySequence& key) {
    QAction* command = addAction(text, key);
    command->setObjectName(name);
    if (!key.isEmpty()) {
        command->setToolTip(QString("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
    }
    return command;
}

QLayout* WorkingPanel::makeTools() {
    stepping_ = addCommand("stepThrough", tr("Step through the working"), Qt::Key_F9);
    stepping_->setIconText(tr("Step through"));
    stepping_->setCheckable(true);
    connect(stepping_, &QAction::triggered, this, [this](bool on) { chooseStep(on ? 0 : wholeWorking); });
    next_ = addCommand("nextStep", tr("Next step"), Qt::Key_F8);
    connect(next_, &QAction::triggered, this, [this] { chooseStep(revealed() + 1); });
    back_ = addCommand("previousStep", tr("Previous step"), Qt::Key_F7);
    back_->setIconText(tr("Back"));
    connect(back_, &QAction::triggered, this, [this] { chooseStep(revealed() - 1); });

    QPushButton* copy = menuButton("copyWorking", tr("Copy"));
    const auto addCopy = [&](const QString& name, const QString& text, QString (*render)(const Article&)) {
        QAction* command = addCommand(name, text);
        copy->menu()->addAction(command);
        connect(command, &QAction::triggered, this, [this, render] {
            QGuiApplication::clipboard()->setText(
                render(articleOf(*explanation_, scene().precision.decimals)));
        });
    };
    addCopy("copyWorkingText", tr("Copy working as text"), toText);
    addCopy("copyWorkingLatex", tr("Copy working as LaTeX"), toLatexBody);

    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(commandButton(stepping_));
    row->addStretch();
    row->addWidget(precision_ = makePrecisionButton());
    row->addWidget(copy);
    return row;
}

QPushButton* WorkingPanel::makePrecisionButton() {
    QPushButton* button = menuButton("precision", tr("Decimals and rounding"));
    QMenu* menu = button->menu();
    auto* choices = new QActionGroup(menu);
    for (int decimals = 1; decimals <= 6; ++decimals) {
        QAction* choice = menu->addAction(countText(decimals, "decimal"), this, [this, decimals] {
            Q_EMIT precisionChosen({decimals, scene().precision.roundAsItGoes});
        });
        choice->setObjectName(QString("decimals%1").arg(decimals));
        choice->setCheckable(true);
        choices->addAction(choice);
    }
    menu->addSeparator();
    QAction* rounding = menu->addAction(tr("Round at every step, as by hand"), this, [this] {
        Q_EMIT precisionChosen({scene().precision.decimals, !scene().precision.roundAsItGoes});
    });
    rounding->setObjectName("roundAsItGoes");
    rounding->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this, [this, choices, rounding] {
        int decimals = 0;
        for (QAction* choice : choices->actions()) {
            choice->setChecked(++decimals == scene().precision.decimals);
        }
        rounding->setChecked(scene().precision.roundAsItGoes);
    });
    return button;
}

QWidget* WorkingPanel::makeStepper() {
    auto* stepper = new QWidget;
    position_ = plainLabel({}, TextRole::Body, ColourRole::Muted);
    position_->setObjectName("stepPosition");
    position_->setAlignment(Qt::AlignCenter);
    auto* row = new QHBoxLayout(stepper);
    row->setContentsMargins({});
    row->addWidget(commandButton(back_));
    row->addWidget(position_, 1);
    row->addWidget(commandButton(next_));
    return stepper;
}

void WorkingPanel::refresh() {
    if (subject_.changed(scene().pair, scene().selection) && revealed() > 0 &&
        chosenStep_ == option::workingStep.of(scene())) {
        // Whoever is stepping wants to guess this one too. Queued, since the scene is still being handed out.
        QMetaObject::invokeMethod(this, [this] { chooseStep(0); }, Qt::QueuedConnection);
    }
    if (table_.changed(scene().title, scene().ratings.users().ids(), scene().ratings.items().ids())) {
        steps_->scrollTo(0);
    }
    const QString awaited = whatIsAwaited(scene());
    const bool idle = !awaited.isEmpty();
    card_->setMessage(awaited);
    const bool changed = job_->inputsChanged(scene().ratings, workingInputs(scene()));
    if (idle) {
        job_->cancel();
        explanation_.reset();
    } else if (changed) {
        explain();
    }
    if (idle || revealed() != typesetStep_) {
        typesetWorking();
    }
    updateControls();
}

void WorkingPanel::explain() {
    job_->start([scene = scene(), &cache = cache()](
                    const Progress& progress) { return workingOnShow(scene, cache, progress); },
                [this](const Explanation& explanation) {
                    explanation_ = explanation;
                    typesetWorking();
                    updateControls();
                });
}

int WorkingPanel::revealed() const {
    const int step = option::workingStep.of(scene()).value_or(wholeWorking);
    return explanation_ ? std::min(step, int(explanation_->steps.size())) : wholeWorking;
}

void WorkingPanel::chooseStep(int step) {
    chosenStep_ = step;
    Q_EMIT optionChosen(option::workingStep.to(step == wholeWorking ? std::nullopt : std::optional(step)));
}

bool WorkingPanel::advance(int by) {
    QAction* command = by > 0 ? next_ : back_;
    const bool steps = isVisible() && revealed() != wholeWorking && command->isEnabled();
    if (steps) {
        command->trigger();
    }
    return steps;
}

bool WorkingPanel::hidesResult() const {
    return explanation_ && revealed() != wholeWorking && revealed() < std::ssize(explanation_->steps);
}

void WorkingPanel::typesetWorking() {
    const int decimals = scene().precision.decimals;
    const int step = revealed();
    Article summary;
    Article steps;
    if (explanation_) {
        summary.blocks = {Heading{Heading::Level::Title, explanation_->title},
                          hidesResult() ? Headline{"?", tr("What will it come to?")}
                                        : headlineOf(*explanation_, decimals)};
        steps = stepsArticle(explanation_->steps, decimals,
                             step == wholeWorking ? std::nullopt : std::optional(step));
    }
    if (step == 0) {
        steps.add(Paragraph{tr("Make a guess, then press Page Down.")}, decimals);
    }
    summary_->setArticle(summary);
    steps_->view().setArticle(steps);
    if (std::exchange(typesetStep_, step) != step) {
        // A step ends with its answer.
        steps_->scrollTo(step > 0 ? steps.blocks.size() : 0);
    }
}

void WorkingPanel::updateControls() {
    const auto [decimals, roundAsItGoes] = scene().precision;
    const int count = explanation_ ? int(explanation_->steps.size()) : 0;
    const int step = revealed();
    for (QAction* command : actions()) {
        command->setEnabled(command == back_ ? step > 0 : explanation_ && (command != next_ || step < count));
    }
    stepping_->setChecked(step != wholeWorking);
    stepper_->setVisible(step != wholeWorking);
    position_->setText(step > 0 ? tr("Step %1 of %2").arg(step).arg(count) : countText(count, "step"));
    precision_->setText(roundAsItGoes ? tr("Round to %1").arg(decimals) : countText(decimals, "decimal"));
    Q_EMIT cellsLit(step > 0 ? explanation_->steps[step - 1].cells : UsedCells());
    Q_EMIT resultHidden(hidesResult());
}

void WorkingPanel::hideEvent(QHideEvent* event) {
    Page::hideEvent(event);
    for (QAction* command : actions()) {
        command->setEnabled(false);
    }
    Q_EMIT cellsLit({});
    Q_EMIT resultHidden(false);
}

void WorkingPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        next_->trigger();
    } else if (event->key() == Qt::Key_Backspace) {
        back_->trigger();
    } else {
        Page::keyPressEvent(event);
    }
}

} // namespace lacuna
