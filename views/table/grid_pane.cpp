#include "views/table/grid_pane.h"

#include "model/core/text.h"
#include "model/scene/options.h"
#include "model/scene/test_file.h"
#include "views/look/labels.h"
#include "views/page/card.h"
#include "views/table/messages.h"
#include "views/table/table_key.h"

namespace lacuna {
namespace {

bool canPredict(const Scene& scene) {
    return !scene.ratings.empty() && !scene.ratings.holdsInteractions();
}

} // namespace

GridPane::GridPane(Background& background, RatingsModel& model, QWidget* parent)
    : Page(background, parent), model_(model), view_(new RatingsView(model)), key_(new TableKey(model)),
      remark_(paragraphLabel({}, TextRole::Caption, ColourRole::Bad)),
      imputing_(addMarkingJob([](TableMarks& marks) { marks.imputed.stale = true; })),
      holdingOut_(addMarkingJob([](TableMarks& marks) { marks.heldOut.stale = true; })),
      findingNeighbours_(addMarkingJob([](TableMarks& marks) { marks.neighbours.clear(); })) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(view_, 1);
    column->addWidget(key_);
    column->addWidget(remark_);
    card_ = new Card({}, content);
    card_->setObjectName("grid");
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(card_);
    setFocusProxy(view_);

    remark_->setObjectName("remark");
    remark_->hide();
    followLook(this, [this] { remark_->setMinimumHeight(key_->maximumHeight()); });
    remarkEnd_.setSingleShot(true);
    remarkEnd_.setInterval(8000);
    connect(&remarkEnd_, &QTimer::timeout, this, [this] { showRemark({}); });
    connect(view_, &RatingsView::selectionCut, this, [this](int rows) {
        showRemark(
            tr("The selection was cut to %1, as the limit is %2. File > Export writes the whole table.")
                .arg(countText(rows, "user"), countText(RatingsView::mostSelectedCells, "cell")));
    });

    connect(view_, &RatingsView::currentCellChanged, this, [this](Cell cell) {
        if (cell != scene().selection) {
            Q_EMIT cellChosen(cell);
        }
    });
    for (const NamesHeader* names : view_->findChildren<NamesHeader*>()) {
        connect(names, &NamesHeader::pairChosen, this, &Page::pairChosen);
    }
    // A click on the selected cell takes the working back from a pair.
    connect(view_, &RatingsView::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT cellChosen(model_.cellAt(index)); });
    connect(view_, &RatingsView::visibleBlockChanged, this, [this] { imputeVisibleCells(); });
}

int GridPane::comfortableHeight() const {
    return minimumSizeHint().height() - view_->minimumSizeHint().height() + view_->comfortableHeight();
}

void GridPane::showSelection() {
    if (scene().selection) {
        view_->showCell(*scene().selection);
    }
    imputeVisibleCells();
}

void GridPane::showRemark(const QString& remark) {
    remark_->setText(remark);
    remark_->setVisible(!remark.isEmpty());
    key_->setVisible(remark.isEmpty());
    if (!remark.isEmpty()) {
        remarkEnd_.start();
    }
}

void GridPane::refresh() {
    if (remarkedOn_.changed(scene().ratings)) {
        showRemark({});
    }
    card_->setMessage(noCellsMessage(scene()));
    model_.changeMarks([this](TableMarks& marks) {
        if (marks.selection != scene().selection || marks.between != scene().settings.axis()) {
            marks.neighbours.clear();
        }
        marks.selection = scene().selection;
        marks.answerHidden = answerHidden();
        marks.pair = scene().pair;
        marks.between = scene().settings.axis();
        marks.decimals = scene().precision.decimals;
    });
    if (findingNeighbours_->inputsChanged(scene().ratings, scene().settings, scene().selection)) {
        findNeighbours();
    }
    if (holdingOut_->inputsChanged(scene().ratings, scene().settings, option::tableHeldOut.of(scene()),
                                   protocolOf(scene()))) {
        holdOut();
    }
    showSelection();
}

Job* GridPane::addMarkingJob(const std::function<void(TableMarks&)>& markAsStale) {
    Job* job = addJob();
    auto* grace = new QTimer(job);
    grace->setSingleShot(true);
    grace->setInterval(150);
    connect(grace, &QTimer::timeout, this, [this, markAsStale] { model_.changeMarks(markAsStale); });
    connect(job, &Job::stateChanged, this, [this, grace](Job::State state) {
        if (state == Job::State::Done) {
            grace->stop();
        } else if (!grace->isActive()) {
            grace->start();
        }
        showCaption();
    });
    return job;
}

void GridPane::showCaption() {
    const Job* first = imputing_->state() == Job::State::Failed ? imputing_ : holdingOut_;
    card_->setCaption(first->state() == Job::State::Failed ? first->failure() : heldOutSummary_);
}

void GridPane::imputeVisibleCells() {
    const CellBlock block = view_->visibleBlock();
    const bool filled = option::tableFilled.of(scene()) && canPredict(scene());
    if (!isVisible() || !model_.ratings().sameAs(scene().ratings) ||
        !imputing_->inputsChanged(scene().ratings, scene().settings, filled, block)) {
        return;
    }
    imputing_->start(
        [&models = cache().models(), scene = scene(), block, filled](const Progress& progress) {
            return filled ? guessesForGaps(*models.predictor(scene.ratings, scene.settings, progress), block,
                                           progress)
                          : CellGuesses();
        },
        [this](const CellGuesses& guesses) {
            model_.changeMarks([&](TableMarks& marks) { marks.imputed = guesses; });
        });
}

void GridPane::holdOut() {
    holdingOut_->start(
        [&cache = cache(), scene = scene()](const Progress& progress) {
            return option::tableHeldOut.of(scene) && !scene.ratings.holdsInteractions()
                       ? guessesForHeldOut(*cache.experiment(scene, progress), scene.settings, progress)
                       : HeldOutGuesses();
        },
        [this](const HeldOutGuesses& heldOut) {
            heldOutSummary_ = heldOut.summary;
            model_.changeMarks([&](TableMarks& marks) { marks.heldOut = heldOut.guesses; });
        });
}

void GridPane::findNeighbours() {
    findingNeighbours_->start(
        [&models = cache().models(), scene = scene()](const Progress& progress) {
            std::vector<int> indices;
            if (scene.selection && scene.settings.usesNeighbours() && canPredict(scene)) {
                const auto predictor = models.predictor(scene.ratings, scene.settings, progress);
                std::ranges::transform(predictor->neighbours(*scene.selection, progress),
                                       std::back_inserter(indices), &Neighbour::index);
            }
            return indices;
        },
        [this](const std::vector<int>& indices) {
            model_.changeMarks([&](TableMarks& marks) { marks.neighbours = indices; });
        });
}

} // namespace lacuna
