#include "views/practice/practice_page.h"

#include "model/scene/options.h"
#include "views/page/card.h"
#include "views/practice/answer_form.h"
#include "views/practice/assign_dialog.h"
#include "views/practice/mark_dialog.h"
#include "views/practice/recall_deck.h"
#include "views/practice/worksheet_dialog.h"
#include "views/working/article_scroller.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>

namespace lacuna {

PracticePage::PracticePage(Background& background, QWidget* parent)
    : Page(background, parent), job_(addJob()),
      view_(addSwitch(option::practiceView, tr("Kind of practice"))), table_(new QComboBox),
      topic_(new QComboBox), seed_(new QSpinBox), questionControls_(new QWidget), views_(new QStackedWidget),
      statement_(new ArticleScroller), questionCard_(new Card(tr("Question"), statement_)),
      form_(new AnswerForm), answerCard_(new Card(tr("Your answer"), form_)) {
    setObjectName("practicePage");
    setAccessibleName(tr("Practice"));
    auto* column = new QVBoxLayout(this);
    setPageSpacing(column);
    column->addLayout(makeControls());
    column->addWidget(views_, 1);
    views_->addWidget(makeQuestionView());
    views_->addWidget(new RecallDeck);
    followLook(this, [this] { fitType(); });
}

QWidget* PracticePage::figure() {
    return views_;
}

QLayout* PracticePage::makeControls() {
    topic_->setObjectName("practiceTopic");
    topic_->setAccessibleName(tr("Topic"));
    topic_->addItem(tr("Every topic in turn"), "mixed");
    for (const Topic topic : allTopics()) {
        topic_->addItem(labelOf(topic), nameOf(topic));
    }
    table_->setObjectName("practiceTable");
    table_->setAccessibleName(tr("Table to ask about"));
    for (const Choice& choice : option::practiceTable.choices()) {
        table_->addItem(choice.label);
    }
    seed_->setObjectName("practiceSeed");
    seed_->setAccessibleName(tr("Question number"));
    seed_->setToolTip(tr("The same number gives everyone the same question"));
    seed_->setPrefix(tr("No. "));
    seed_->setRange(int(option::practiceSeed.minimum()), int(option::practiceSeed.maximum()));
    seed_->setWrapping(true);
    seed_->setKeyboardTracking(false);
    auto* worksheets = new QPushButton(tr("Wor&ksheets…"));
    worksheets->setObjectName("practiceWorksheets");
    worksheets->setAutoDefault(true);

    connect(topic_, &QComboBox::activated, this, [this](int place) {
        Q_EMIT optionChosen(
            option::practiceTopic.to(place > 0 ? std::optional(Topic(place - 1)) : std::nullopt));
    });
    connect(table_, &QComboBox::activated, this,
            [this](int place) { Q_EMIT optionChosen(option::practiceTable.to(PracticeTable(place))); });
    connect(seed_, &QSpinBox::valueChanged, this,
            [this](int seed) { Q_EMIT optionChosen(option::practiceSeed.to(seed)); });
    connect(worksheets, &QPushButton::clicked, this,
            [this] { (new WorksheetDialog(background(), scene().ratings, this))->open(); });
    auto* homework = new QPushButton(tr("Homewo&rk"));
    homework->setObjectName("practiceHomework");
    homework->setMenu(new QMenu(homework));
    homework->menu()
        ->addAction(tr("&Assign…"), this, [this] { (new AssignDialog(background(), this))->open(); })
        ->setObjectName("assign-homework");
    homework->menu()
        ->addAction(tr("&Mark…"), this, [this] { (new MarkDialog(background(), this))->open(); })
        ->setObjectName("mark-homework");

    auto* choices = new QHBoxLayout(questionControls_);
    choices->setContentsMargins({});
    choices->addWidget(topic_);
    choices->addWidget(table_);
    choices->addWidget(seed_);
    auto* row = new QHBoxLayout;
    row->addWidget(view_);
    row->addWidget(questionControls_);
    row->addStretch();
    row->addWidget(worksheets);
    row->addWidget(homework);
    return row;
}

QWidget* PracticePage::makeQuestionView() {
    questionCard_->setObjectName("practiceQuestion");
    statement_->view().setObjectName("practiceStatement");
    statement_->setAccessibleName(tr("The question"));
    connect(form_, &AnswerForm::nextWanted, seed_, &QSpinBox::stepUp);
    connect(job_, &Job::stateChanged, form_,
            [this](Job::State state) { answerCard_->setVisible(state != Job::State::Failed); });
    auto* view = new QWidget;
    auto* row = new QHBoxLayout(view);
    setPageSpacing(row);
    row->setContentsMargins({});
    for (Card* card : {questionCard_, answerCard_}) {
        card->follow(job_);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(card, 1);
    }
    view->setFocusProxy(form_);
    return view;
}

void PracticePage::resizeEvent(QResizeEvent* /*event*/) {
    fitType();
}

/// With the side panels away there is room for larger type, and more in a large window.
void PracticePage::fitType() {
    const int roomy = std::clamp(std::min(width() / 80, height() / 40), 15, 24);
    const QFont font = fontAt(fontFor(TextRole::Body), std::max(roomy, fontFor(TextRole::Body).pixelSize()));
    statement_->view().setFont(font);
    form_->setType(font);
}

void PracticePage::refresh() {
    const PracticeView view = option::practiceView.of(scene());
    view_->setCurrent(int(view));
    views_->setCurrentIndex(int(view));
    setFocusProxy(views_->currentWidget());
    questionControls_->setVisible(view == PracticeView::Questions);

    const std::optional<Topic> chosen = option::practiceTopic.of(scene());
    const int seed = option::practiceSeed.of(scene());
    const bool fresh = option::practiceTable.of(scene()) == PracticeTable::Fresh;
    topic_->setCurrentIndex(chosen ? int(*chosen) + 1 : 0);
    table_->setCurrentIndex(fresh ? 0 : 1);
    const QSignalBlocker quiet(seed_);
    seed_->setValue(seed);

    // Coming back to the page must not wipe the answers given so far.
    const Topic topic = chosen.value_or(Topic((seed - 1) % std::ssize(topicChoices())));
    if (fresh ? !job_->inputsChanged(topic, seed)
              : !job_->inputsChanged(scene().ratings, topic, seed, fresh)) {
        return;
    }
    questionCard_->setTitle(labelOf(topic));
    job_->start([topic, seed, table = fresh ? std::nullopt : std::optional(scene().ratings)](
                    const Progress& progress) { return makeQuestion(topic, seed, 0, table, progress); },
                [this](const Question& question) {
                    statement_->view().setArticle(statementOf(question));
                    statement_->scrollTo(0);
                    form_->ask(question);
                });
}

} // namespace lacuna
