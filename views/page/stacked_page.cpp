#include "views/page/stacked_page.h"

#include "views/look/labels.h"
#include "views/page/card.h"

namespace lacuna {

StackedPage::StackedPage(Background& background, const AnyPageOption& view, QWidget* parent)
    : Page(background, parent), stack_(new QStackedWidget), switcher_(addSwitch(view, tr("View"))) {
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
    static_cast<Page*>(view->widget())->setScene(scene());
    stack_->setCurrentWidget(view);
}

} // namespace lacuna
