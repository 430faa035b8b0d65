#include "views/recommend/recommend_page.h"

#include "model/scene/options.h"
#include "model/studies/recommend/list_studies.h"
#include "views/look/folding_row.h"
#include "views/recommend/lists_view.h"
#include "views/studies/study_view.h"

namespace lacuna {

RecommendPage::RecommendPage(Background& background, QWidget* parent)
    : StackedPage(background, option::recommendView, parent), splitChooser_(new SplitChooser),
      length_(new QSpinBox) {
    auto* header = new QHBoxLayout;
    auto* lists = new ListsView(background);
    userControls_ = lists->controls();
    setViews({lists, new StudyView(background, studyLists), new StudyView(background, studyLongTail)},
             header);

    length_->setObjectName("listLength");
    length_->setAccessibleName(tr("Length of the lists"));
    length_->setPrefix(tr("Top "));
    length_->setRange(int(option::recommendLength.minimum()), int(option::recommendLength.maximum()));
    length_->setKeyboardTracking(false);
    connect(length_, &QSpinBox::valueChanged, this,
            [this](int length) { Q_EMIT optionChosen(option::recommendLength.to(length)); });
    connect(splitChooser_, &SplitChooser::optionChosen, this, &Page::optionChosen);
    header->addWidget(new FoldingRow({userControls_, splitChooser_, length_}, switcher()));
}

void RecommendPage::refresh() {
    const RecommendView view = option::recommendView.of(scene());
    userControls_->setVisible(view == RecommendView::Lists && !scene().ratings.empty());
    splitChooser_->setVisible(view != RecommendView::Lists);
    splitChooser_->display(scene());
    const QSignalBlocker quiet(length_);
    length_->setValue(option::recommendLength.of(scene()));
    showView(int(view));
}

} // namespace lacuna
