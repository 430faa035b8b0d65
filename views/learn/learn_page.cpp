#include "views/learn/learn_page.h"

#include "model/scene/options.h"
#include "views/learn/drift_pane.h"
#include "views/learn/lesson_delegate.h"
#include "views/look/labels.h"
#include "views/page/prompts.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>
#include <QStackedLayout>

namespace lacuna {

LearnPage::LearnPage(Background& background, QWidget* parent)
    : Page(background, parent), reading_(addJob()), views_(new QStackedLayout(this)),
      drift_(new DriftPane(addJob())), list_(new QListWidget),
      problem_(paragraphLabel({}, TextRole::Strong, ColourRole::Bad)) {
    views_->addWidget(makeIndex());
    views_->addWidget(drift_);
    setFocusProxy(list_);
    connect(reading_, &Job::stateChanged, this, [this](Job::State state) {
        problem_->setText(reading_->failure());
        problem_->setVisible(state == Job::State::Failed);
    });
}

QWidget* LearnPage::makeIndex() {
    list_->setObjectName("lessons");
    list_->setAccessibleName(tr("Lessons"));
    list_->setItemDelegate(new LessonDelegate(list_));
    list_->setMouseTracking(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setWordWrap(true);
    list_->setFrameShape(QFrame::NoFrame);
    setOwnLessons({});
    list_->addAction(tr("Take off the list"), QKeySequence::Delete, this, &LearnPage::forgetCurrent)
        ->setShortcutContext(Qt::WidgetShortcut);
    const auto start = [this] { openLesson(list_->currentItem()->data(Qt::UserRole).toString()); };
    connect(list_, &QListWidget::itemActivated, this, start);

    auto* startButton = new QPushButton(tr("Start the lesson"));
    startButton->setObjectName("start-lesson");
    startButton->setDefault(true);
    connect(startButton, &QPushButton::clicked, this, start);
    auto* openButton = new QPushButton(tr("Open your own…"));
    openButton->setObjectName("open-lesson");
    connect(openButton, &QPushButton::clicked, this, &LearnPage::chooseFile);
    problem_->setObjectName("lesson-problem");
    problem_->hide();

    auto* card = new Card(tr("Learn collaborative filtering"), list_);
    card->setHint(tr("Choose a lesson and press Enter. The arrow keys or a clicker take you through it, and "
                     "your own work comes back when you leave."));
    card->addControl(openButton);
    card->addControl(startButton);

    auto* index = new QWidget;
    auto* column = new QVBoxLayout(index);
    setPageSpacing(column);
    column->addWidget(problem_);
    column->addWidget(card, 1);
    return index;
}

void LearnPage::chooseFile() {
    auto* dialog =
        new QFileDialog(this, tr("Open a lesson"), {}, tr("Lessons (*.lesson *.txt);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &LearnPage::openLesson);
    dialog->open();
}

void LearnPage::setOwnLessons(const std::vector<LessonListing>& lessons) {
    own_ = lessons;
    const int current = std::max(0, list_->currentRow());
    list_->clear();
    for (const std::vector<LessonListing>* listed : {&builtIn_, &own_}) {
        for (const LessonListing& lesson : *listed) {
            auto* item = new QListWidgetItem(lesson.title, list_);
            item->setData(Qt::AccessibleDescriptionRole, lesson.summary);
            item->setData(Qt::UserRole, lesson.path);
            item->setToolTip(listed == &own_
                                 ? plainTooltip(tr("%1\nDelete takes it off this list.").arg(lesson.path))
                                 : QString());
        }
    }
    list_->setCurrentRow(std::min(current, list_->count() - 1));
}

void LearnPage::remember(const Lesson& lesson) {
    if (std::ranges::count(builtIn_, opened_, &LessonListing::path) > 0) {
        return;
    }
    std::vector<LessonListing> lessons = own_;
    auto place = std::ranges::find(lessons, opened_, &LessonListing::path);
    place = place == lessons.end() ? lessons.emplace(place) : place;
    constexpr int longestSummary = 300;
    *place = {opened_, lesson.title, lesson.summary.left(longestSummary)};
    setOwnLessons(lessons);
    list_->setCurrentRow(int(std::ssize(builtIn_) + (place - lessons.begin())));
    Q_EMIT ownLessonsChanged(own_);
}

void LearnPage::forgetCurrent() {
    std::vector<LessonListing> lessons = own_;
    std::erase_if(lessons, [this](const LessonListing& lesson) {
        return lesson.path == list_->currentItem()->data(Qt::UserRole);
    });
    setOwnLessons(lessons);
    Q_EMIT ownLessonsChanged(own_);
}

void LearnPage::openLesson(const QString& path) {
    opened_ = path;
    read({});
}

void LearnPage::read(const QStringList& agreed) {
    struct Outcome {
        std::shared_ptr<const Lesson> lesson;
        QString outside;
    };
    reading_->start(
        [path = opened_, agreed](const Progress& progress) {
            try {
                return Outcome{
                    std::make_shared<const Lesson>(readLesson(path, progress, builtInSamples, agreed))};
            } catch (const ConsentNeeded& needed) {
                return Outcome{.outside = needed.path};
            }
        },
        [this, agreed](const Outcome& outcome) {
            if (outcome.lesson) {
                remember(*outcome.lesson);
                begin(outcome.lesson);
                return;
            }
            askToReadOutside(this, QFileInfo(opened_).fileName(), outcome.outside,
                             [this, more = agreed + QStringList{outcome.outside}](bool yes) {
                                 if (yes) {
                                     read(more);
                                 }
                             });
        });
}

/// A lesson's text names people in its own words, which no stand-in can replace.
void LearnPage::begin(const std::shared_ptr<const Lesson>& lesson) {
    if (!lesson->hasOwnTables || !scene().ratings.hasHiddenNames()) {
        Q_EMIT lessonReady(lesson);
        return;
    }
    askYesOrNo(this, tr("Start a lesson that shows names?"),
               tr("It has tables of its own, and shows them as they are."), tr("&Start"), tr("Cancel"),
               [this, lesson](bool yes) {
                   if (yes) {
                       Q_EMIT lessonReady(lesson);
                   }
               });
}

void LearnPage::suggestNext() {
    if (list_->currentItem()->data(Qt::UserRole) == opened_) {
        list_->setCurrentRow(std::min(list_->currentRow() + 1, list_->count() - 1));
    }
}

QWidget* LearnPage::figure() {
    return views_->currentWidget();
}

void LearnPage::refresh() {
    const bool plotted = option::learnPlot.of(scene()) == LearnPlot::Drift;
    views_->setCurrentIndex(plotted ? 1 : 0);
    if (plotted) {
        drift_->measure(scene());
    }
}

} // namespace lacuna
