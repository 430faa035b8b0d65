#include "views/plots/pair_maps.h"

#include "model/core/text.h"
#include "views/look/labels.h"

#include <QToolButton>

namespace lacuna {
namespace {

/// Above this, a map that shares its card has no room for names.
constexpr int mostRowsUncrowded = 16;

} // namespace

PairMaps::PairMaps(QWidget* content, const QList<Heatmap*>& maps, Job* closerLook)
    : Card({}, content), maps_(maps), closerLook_(closerLook) {
    for (int place = 0; place < maps.size(); ++place) {
        connect(maps[place], &Heatmap::viewChanged, this, &PairMaps::lookAt);
        connect(maps[place], &Heatmap::cellChosen, this, [this, place](int row, int column) {
            if (picture_.matrices) {
                Q_EMIT pairChosen(place, picture_.matrices->pairAt(row, column));
            }
        });
    }
    addZoomButton("+", tr("Zoom in"), [this] { maps_[0]->zoom(2); });
    addZoomButton("−", tr("Zoom out"), [this] { maps_[0]->zoom(0.5); });
    addZoomButton(tr("All"), tr("Show every pair"), [this] { maps_[0]->showEverything(); });
}

void PairMaps::addZoomButton(const QString& text, const QString& name, const std::function<void()>& zoom) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(name);
    button->setToolTip(plainTooltip(name));
    button->setAutoRaise(true);
    connect(button, &QToolButton::clicked, this, zoom);
    addControl(button);
    button->hide();
    zoomButtons_ << button;
}

void PairMaps::display(const Picture& picture) {
    picture_ = picture;
    for (ColourScale& scale : picture_.scales) {
        if (scale.map == ColourMap::Sequential) {
            scale.map = picture.distances ? ColourMap::LowIsNear : ColourMap::HighIsNear;
        }
    }
    showGrids(picture.matrices->overview());
    for (QWidget* button : std::as_const(zoomButtons_)) {
        button->setVisible(crowded());
    }
    lookAt(maps_[0]->view());
}

void PairMaps::expire() {
    picture_.matrices.reset();
}

void PairMaps::setSelected(std::optional<Pair> pair) {
    const PairMatrices* matrices = picture_.matrices.get();
    std::optional<QPoint> cell;
    if (matrices && pair && pair->between == matrices->between() && matrices->placeOf(pair->first) >= 0) {
        cell = {pair->second < 0 ? -1 : matrices->placeOf(pair->second), matrices->placeOf(pair->first)};
    }
    for (Heatmap* map : std::as_const(maps_)) {
        map->setSelected(cell);
    }
}

void PairMaps::setSelectionHidden(bool hidden) {
    for (Heatmap* map : std::as_const(maps_)) {
        map->setSelectionHidden(hidden);
    }
}

bool PairMaps::crowded() const {
    return maps_[0]->grid().whole().height() > mostRowsUncrowded;
}

void PairMaps::lookAt(QRect cells) {
    const bool named = maps_.size() == 1 || cells.height() <= mostRowsUncrowded;
    const double high = maps_[0]->colourScale().high;
    const int decimals = picture_.wholeNumbers || high >= 100 ? 0 : decimalsFor(high);
    for (Heatmap* map : std::as_const(maps_)) {
        map->setView(cells);
        map->setOptions({.rowNames = named, .columnNames = named, .squareCells = true, .decimals = decimals});
    }
    if (!picture_.matrices) {
        return;
    }
    const HeatGrid& shown = maps_[0]->grid();
    if (!shown.covered().contains(cells)) {
        showGrids(picture_.matrices->overview());
    }
    if (shown.exact() || shown.covered() == cells) {
        return;
    }
    closerLook_->start([matrices = picture_.matrices,
                        cells](const Progress& progress) { return matrices->gridsOf(cells, progress); },
                       [this, matrices = picture_.matrices, cells](const std::vector<HeatGrid>& grids) {
                           if (matrices == picture_.matrices && cells == maps_[0]->view()) {
                               showGrids(grids);
                           }
                       });
}

void PairMaps::showGrids(const std::vector<HeatGrid>& grids) {
    for (int place = 0; place < maps_.size(); ++place) {
        maps_[place]->setGrid(grids[place], picture_.scales[place]);
    }
    const HeatGrid& grid = grids[0];
    if (grid.exact()) {
        setCaption({});
        setHint(maps_.size() == 1 && !crowded() ? tr("Click a pair to see its working.") : QString());
    } else {
        setCaption(tr("A sample of %1 of these %2.")
                       .arg(countText(grid.held().height()),
                            countText(grid.covered().height(), nounFor(picture_.matrices->between()))));
        setHint(tr("Zoom in to see every pair."));
    }
}

} // namespace lacuna
