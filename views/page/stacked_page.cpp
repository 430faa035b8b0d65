#include "views/page/stacked_page.h"

#include "views/look/labels.h"
#include "views/page/card.h"

namespace lacuna {

StackedPage::StackedPage(Background& background, const AnyPageOption& view, QWidget* parent)
    : Page(background, parent), option_(view), stack_(new QStackedWidget),
      switcher_(addSwitch(view, tr("View"))) {
    QLabel* empty = paragraphLabel(noRatingsMessage(), TextRole::Body, ColourRole::Muted);
    empty->setAlignment(Qt::AlignCenter);
    stack_->addWidget(empty);
}

void StackedPage::setViews(const QList<Page*>& views, QLayout* header) {
    for (Page* page : views) {
        auto* scroller = views_.emplace_back(new QScrollArea);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroller->setWidgetResizable(true);
        scroller->setWidget(page);
        page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        page->layout()->setContentsMargins({});
        page->layout()->setSpacing(10);
        stack_->addWidget(scroller);
        relay(page);
    }

    auto* column = new QVBoxLayout(this);
    setPageSpacing(column);
    column->addLayout(header);
    column->addWidget(stack_, 1);
}

QWidget* StackedPage::figure() {
    const auto* view = qobject_cast<QScrollArea*>(stack_->currentWidget());
    return view ? view->widget() : this;
}

void StackedPage::showView(int place) {
    switcher_->setCurrent(place);
    QScrollArea* view = views_[place];
    if (scene().ratings.empty()) {
        stack_->setCurrentIndex(0);
        return;
    }
    viewAt(place)->setScene(scene());
    stack_->setCurrentWidget(view);
}

bool StackedPage::advance(int by) {
    const int place = stack_->currentIndex() - 1;
    if (place >= 0 && viewAt(place)->advance(by)) {
        return true;
    }
    const bool another = place >= 0 && place + by >= 0 && place + by < views_.size();
    if (another) {
        goTo(place + by, by);
    }
    return another;
}

void StackedPage::arrive(int by) {
    goTo(by > 0 ? 0 : int(views_.size()) - 1, by);
}

Page* StackedPage::viewAt(int place) const {
    return static_cast<Page*>(views_[place]->widget());
}

void StackedPage::goTo(int place, int by) {
    viewAt(place)->arrive(by);
    Q_EMIT optionChosen(option_.parse(option_.choices()[place].name));
}

} // namespace lacuna
