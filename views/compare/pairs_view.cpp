#include "views/compare/pairs_view.h"

#include "model/core/text.h"
#include "views/look/labels.h"

namespace lacuna {
namespace {

std::vector<ColourScale> scalesOfSides(const PairMatrices& matrices) {
    std::vector<double> both = matrices.overviewOffDiagonal(0);
    std::ranges::copy(matrices.overviewOffDiagonal(1), std::back_inserter(both));
    const ColourScale shared = ColourScale::robust(both).stating(matrices.overview()[0].values);
    return {shared, shared, ColourScale::aroundZero(matrices.overviewOffDiagonal(2))};
}

} // namespace

PairsView::PairsView(Background& background)
    : Page(background), job_(addJob()), story_(new StoryCard(job_)), maps_(makeMaps()),
      figures_(new QVBoxLayout), plot_(new Plot),
      plotCard_(new Card(tr("Disagreement against overlap"), plot_)) {
    connect(maps_, &PairMaps::pairChosen, this, [this](int /*map*/, Pair pair) { Q_EMIT pairChosen(pair); });
    plot_->setObjectName("overlapPlot");
    plot_->setAccessibleName(tr("Disagreement against overlap"));
    connect(plot_, &Plot::pointChosen, this, [this](int /*series*/, int index) {
        if (!plotted_.empty()) {
            Q_EMIT pairChosen(Pair(plotted_[index].pair));
        }
    });

    maps_->follow(job_);
    maps_->setLeastHeight(150);
    plotCard_->follow(job_);
    plotCard_->setLeastHeight(120);

    figures_->addWidget(maps_, 5);
    figures_->addWidget(plotCard_, 2);
    auto* column = new QVBoxLayout(this);
    column->addWidget(story_);
    column->addLayout(figures_, 1);
}

PairMaps* PairsView::makeMaps() {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    grid->setRowStretch(1, 1);
    QList<Heatmap*> maps;
    const auto add = [&](const char* name, const QString& title, ColourRole colour) {
        const auto column = int(maps.size());
        maps << new Heatmap;
        maps.back()->setObjectName(name);
        maps.back()->setAccessibleName(title);
        QLabel* label = paragraphLabel(title, TextRole::Heading, colour);
        label->setAlignment(Qt::AlignHCenter);
        grid->addWidget(label, 0, column);
        grid->addWidget(maps.back(), 1, column);
        grid->setColumnStretch(column, 1);
        return label;
    };
    sideTitles_ = {add("heatmapA", "A", ColourRole::A), add("heatmapB", "B", ColourRole::B)};
    add("heatmapDifference", tr("Difference"), ColourRole::Text);
    return new PairMaps(content, maps, addJob());
}

void PairsView::resizeEvent(QResizeEvent* /*event*/) {
    figures_->setDirection(width() > 2 * height() || height() < scaled(470) ? QBoxLayout::LeftToRight
                                                                            : QBoxLayout::TopToBottom);
}

void PairsView::refresh() {
    const Sides sides = sidesOf(scene());
    if (!job_->inputsChanged(scene().ratings, sides.withoutK(), sides.names)) {
        markPair();
        return;
    }
    const QString obstacle = whyNoPairs(sides);
    story_->setVisible(obstacle.isEmpty());
    plotCard_->setVisible(obstacle.isEmpty());
    maps_->setMessage(obstacle);
    if (!obstacle.isEmpty()) {
        job_->cancel();
        maps_->expire();
    } else {
        maps_->expire();
        plotted_.clear();
        job_->start(
            [ratings = scene().ratings, sides](const Progress& progress) {
                const PairFigures figures = pairFiguresOf(ratings, sides, progress);
                return std::pair(figures, scalesOfSides(*figures.matrices));
            },
            [this](const auto& drawn) { display(drawn.first, drawn.second); });
    }
    markPair();
}

void PairsView::display(const PairFigures& figures, const std::vector<ColourScale>& scales) {
    const Both<QString> names = sidesOf(scene()).names;
    story_->setStory(figures.story);
    for (const int side : {0, 1}) {
        sideTitles_[side]->setText(names[side]);
    }
    maps_->display({figures.matrices, scales});
    maps_->setTitle(maps_->crowded() ? tr("Similar ones together") : QString());

    plotted_ = figures.plotted;
    plot_->setChart(figures.chart);
    const QString points = std::ssize(plotted_) < figures.pairCount
                               ? tr("A sample of %1.").arg(countText(std::ssize(plotted_), "pair"))
                               : tr("Each point is a pair.");
    plotCard_->setCaption(
        tr("%1 Below 0, %2 finds the pair more alike than %3 does.").arg(points, names[1], names[0]));
    plotCard_->setMessage(plotted_.empty() ? tr("There is no difference to plot.") : QString());
    markPair();
}

void PairsView::markPair() {
    maps_->setSelected(scene().pair);
    const auto point = std::ranges::find_if(
        plotted_, [&](const ComparedPair& compared) { return samePair(scene().pair, compared.pair); });
    plot_->setSelected(point == plotted_.end() ? std::nullopt
                                               : std::optional(ChartPoint{0, int(point - plotted_.begin())}));
}

} // namespace lacuna
