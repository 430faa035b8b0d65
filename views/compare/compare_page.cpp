#include "views/compare/compare_page.h"

#include "model/methods/catalogue.h"
#include "model/scene/options.h"
#include "views/compare/all_cells_view.h"
#include "views/compare/error_view.h"
#include "views/compare/one_cell_view.h"
#include "views/compare/pairs_view.h"
#include "views/compare/two_rows_view.h"
#include "views/look/folding_row.h"
#include "views/look/labels.h"

namespace lacuna {

ComparePage::ComparePage(Background& background, QWidget* parent)
    : StackedPage(background, option::compareView, parent),
      sideButtons_{new SideButton(0), new SideButton(1)}, minOverlap_(new QSpinBox) {
    auto* header = new QHBoxLayout;
    auto* twoRows = new TwoRowsView(background);
    pairControls_ = twoRows->controls();
    setViews({twoRows, new OneCellView(background), new AllCellsView(background), new PairsView(background),
              new ErrorView(background)},
             header);

    for (const int side : {0, 1}) {
        connect(sideButtons_[side], &SideButton::settingsChosen, this,
                [this, side](const Settings& settings) {
                    Q_EMIT optionChosen(sideChange(scene(), side, settings));
                });
        connect(sideButtons_[side], &SideButton::resetAsked, this,
                [this, side] { Q_EMIT optionChosen(option::compareSides[side].reset()); });
    }

    const Setting& setting = settingNamed("min-overlap");
    minOverlap_->setObjectName("sharedMinOverlap");
    minOverlap_->setAccessibleName(setting.label);
    minOverlap_->setToolTip(plainTooltip(setting.help));
    minOverlap_->setPrefix(tr("Overlap ≥ "));
    minOverlap_->setKeyboardTracking(false);
    connect(minOverlap_, &QSpinBox::valueChanged, this, [this](int value) {
        Settings settings = scene().settings;
        settings.minOverlap = value;
        Q_EMIT settingsChosen(settings);
    });
    header->addWidget(
        new FoldingRow({pairControls_, sideButtons_[0], sideButtons_[1], minOverlap_}, switcher()));
}

void ComparePage::refresh() {
    const Sides sides = sidesOf(scene());
    const bool ofPair = option::compareView.of(scene()) == CompareView::TwoRows;
    for (SideButton* button : sideButtons_) {
        button->display(sides, scene().ratings);
        button->setVisible(!ofPair);
    }
    minOverlap_->setVisible(!ofPair);
    pairControls_->setVisible(ofPair && !scene().ratings.empty());
    const QSignalBlocker quiet(minOverlap_);
    minOverlap_->setMaximum(std::max(999, scene().settings.minOverlap));
    minOverlap_->setValue(scene().settings.minOverlap);
    minOverlap_->setEnabled(std::ranges::any_of(sides.settings, &Settings::usesNeighbours));
    showView(int(option::compareView.of(scene())));
}

} // namespace lacuna
