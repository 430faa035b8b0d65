#include "views/compare/one_cell_view.h"

#include "model/core/text.h"
#include "model/ratings/mention.h"
#include "model/ratings/sampling.h"
#include "model/scene/options.h"
#include "model/settings/measures.h"
#include "model/studies/compare/cell_story.h"
#include "model/studies/compare/disagreement.h"
#include "views/look/labels.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QScrollArea>
#include <QSizePolicy>

namespace lacuna {
namespace {

/// What sets this side apart, in a line.
QString ideaOfSide(const Sides& sides, int side) {
    const Settings& settings = sides.settings[side];
    if (!sides.shareAxis()) {
        return definitionOf(settings.method).choice.help;
    }
    if (settings.similarity == Measure::Method1) {
        return QObject::tr("Fills gaps with each %1's mean").arg(nounFor(settings.axis()));
    }
    return settings.similarity == Measure::Method2 ? QObject::tr("Uses only shared ratings, scaled up")
                                                   : definitionOf(settings.similarity).help;
}

} // namespace

OneCellView::OneCellView(Background& background)
    : Page(background), job_(addJob()), search_(addJob()), story_(new StoryCard(job_)),
      ladders_(new RankingLadders), rankingsCard_(new Card({}, makeRankings())),
      next_(new QPushButton(tr("Next disagreement"))), whole_(new QCheckBox(tr("Whole working"))) {
    whole_->setObjectName("wholeWorking");
    connect(whole_, &QCheckBox::toggled, this, &OneCellView::showWorkings);
    next_->setObjectName("nextDisagreement");
    next_->setToolTip(plainTooltip(tr("Go through the missing cells where A and B differ most")));
    connect(next_, &QPushButton::clicked, this, &OneCellView::chooseNextDisagreement);
    connect(ladders_, &RankingLadders::neighbourChosen, this, &OneCellView::chooseNeighbour);
    connect(ladders_, &RankingLadders::neighbourOpened, this,
            [this] { Q_EMIT optionChosen(option::compareView.to(CompareView::TwoRows)); });
    ladders_->setAccessibleDescription(
        tr("Bars show weight. Choose a neighbour to see how each method measures them."));
    rankingsCard_->setLeastHeight(180);
    rankingsCard_->follow(job_);

    auto* column = new QVBoxLayout(this);
    auto* top = new QHBoxLayout;
    top->addWidget(story_, 1);
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(2);
    buttons->addWidget(next_);
    buttons->addWidget(whole_);
    top->addLayout(buttons);
    column->addLayout(top);
    column->addWidget(rankingsCard_, 1);
}

QWidget* OneCellView::makeRankings() {
    auto* rankings = new QWidget;
    auto* grid = new QGridLayout(rankings);
    grid->setSpacing(0);
    for (const int side : {0, 1}) {
        SideHeading& heading = headings_[side];
        heading = {paragraphLabel({}, TextRole::Heading, colourOfSide(side)),
                   plainLabel({}, TextRole::Figure, colourOfSide(side)), captionLabel(), new ArticleScroller};
        heading.working->setAccessibleName(tr("The working of %1").arg(side == 0 ? "A" : "B"));
        heading.working->view().setObjectName(side == 0 ? "workingA" : "workingB");
        heading.working->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(heading.working, 4, 2 * side);
        heading.prediction->setObjectName(side == 0 ? "predictionA" : "predictionB");
        heading.idea->setAlignment(Qt::AlignTop);
        auto* block = new QGridLayout;
        block->addWidget(heading.name, 0, 0);
        block->addWidget(heading.idea, 1, 0);
        block->addWidget(heading.prediction, 0, 1, 2, 1);
        block->setColumnStretch(0, 1);
        block->setHorizontalSpacing(10);
        block->setRowStretch(1, 1);
        grid->addLayout(block, 0, 2 * side);
        grid->setColumnStretch(2 * side, RankingLadders::ladderToGap);
    }
    grid->setColumnStretch(1, 1);

    auto* scroller = laddersScroller_ = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(ladders_);
    scroller->viewport()->setBackgroundRole(QPalette::Base);
    connect(ladders_, &RankingLadders::reached, scroller,
            [scroller](QRect rung) { scroller->ensureVisible(0, rung.center().y(), 0, rung.height()); });
    grid->setContentsMargins({});
    grid->setRowMinimumHeight(1, 4);
    grid->addWidget(scroller, 2, 0, 1, 3);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    grid->setRowMinimumHeight(3, 6);

    return rankings;
}

void OneCellView::refresh() {
    next_->setEnabled(missingCellCount(scene().ratings) > 0);
    if (!scene().selection) {
        return;
    }
    const Sides sides = sidesOf(scene());
    if (rankedFor_.changed(scene().ratings, scene().selection, sides.withoutK())) {
        rankings_.reset();
    }
    if (!job_->inputsChanged(scene().ratings, scene().selection, sides.settings, scene().pair,
                             scene().precision)) {
        return;
    }
    job_->start([scene = scene(), &models = cache().models(), rankings = rankings_](
                    const Progress& progress) { return compareCell(scene, models, rankings, progress); },
                [this](const CellComparison& compared) { display(compared); });
}

void OneCellView::display(const CellComparison& compared) {
    rankings_ = compared.rankings;
    const int decimals = scene().precision.decimals;
    story_->setStory(storyOf(compared, decimals));
    for (const int side : {0, 1}) {
        headings_[side].name->setText(compared.sides.names[side]);
        headings_[side].idea->setText(ideaOfSide(compared.sides, side));
        headings_[side].prediction->setText(fixedText(compared.predictions[side].value, decimals));
    }
    ladders_->display(compared, decimals);
    showWorkings();
}

void OneCellView::resizeEvent(QResizeEvent* /*event*/) {
    showWorkings();
}

void OneCellView::showWorkings() {
    if (!ladders_->comparison()) {
        return;
    }
    const bool whole = whole_->isChecked() || ladders_->rungCount(0) + ladders_->rungCount(1) == 0;
    auto* grid = static_cast<QGridLayout*>(laddersScroller_->parentWidget()->layout());
    laddersScroller_->setVisible(!whole);
    grid->setRowStretch(2, whole ? 0 : 1);
    grid->setRowStretch(4, whole ? 1 : 0);
    int needed = 0;
    for (const int side : {0, 1}) {
        Article article =
            stepsArticle(ladders_->comparison()->workings[side].steps, scene().precision.decimals);
        const auto last =
            std::ranges::find_if(article.blocks.rbegin(), article.blocks.rend(),
                                 [](const Block& block) { return std::holds_alternative<MathLine>(block); });
        ArticleView& view = headings_[side].working->view();
        view.setArticle(whole || last == article.blocks.rend() ? article : Article{{}, {*last}});
        needed = std::max(needed, view.heightForWidth((width() - 26) * RankingLadders::ladderToGap /
                                                      (2 * RankingLadders::ladderToGap + 1)));
    }
    // Under a lesson's text there is room for the ladders alone.
    const bool roomForBoth = height() >= scaled(340);
    headings_[0].working->setVisible(whole || roomForBoth);
    headings_[1].working->setVisible(whole || roomForBoth);
    grid->setRowMinimumHeight(4, whole || !roomForBoth ? 0 : std::min(needed + 2, height() / 3));
}

void OneCellView::chooseNeighbour(int side, int index) {
    const CellComparison& compared = *ladders_->comparison();
    const Pair pair{compared.sides.settings[side].axis(), compared.rowOf(side), index};
    // Until the job catches up, the ladders may show another table's neighbours.
    if (rankings_) {
        Q_EMIT pairChosen(pair);
    }
}

void OneCellView::chooseNextDisagreement() {
    search_->start(
        [scene = scene(), &models = cache().models()](const Progress& progress) {
            return disagreementOf(scene.ratings, sidesOf(scene), models, progress).cells;
        },
        [this, ratings = scene().ratings](const std::vector<ImputedTwice>& cells) {
            if (cells.empty() || !ratings.sameAs(scene().ratings)) {
                return;
            }
            const auto widest = std::span(cells).first(std::min<std::size_t>(20, cells.size()));
            const auto place = std::size_t(std::ranges::find(widest, scene().selection, &ImputedTwice::cell) -
                                           widest.begin());
            Q_EMIT cellChosen(widest[place + 1 < widest.size() ? place + 1 : 0].cell);
        });
}

} // namespace lacuna
