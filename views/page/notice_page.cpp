#include "views/page/notice_page.h"

#include "model/studies/applicability.h"
#include "views/look/labels.h"
#include "views/page/card.h"

#include <QVBoxLayout>

namespace lacuna {

NoticePage::NoticePage(Background& background, QWidget* parent)
    : Page(background, parent), reason_(paragraphLabel({}, TextRole::Body, ColourRole::Muted)) {
    setObjectName("notice-page");
    setAccessibleName(tr("This page does not apply"));
    reason_->setObjectName("reason");
    reason_->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    setPageSpacing(column);
    column->addStretch();
    column->addWidget(reason_);
    column->addStretch();
}

void NoticePage::refresh() {
    reason_->setText(whyPageDoesNotApply(scene()));
}

} // namespace lacuna
