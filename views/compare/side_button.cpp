#include "views/compare/side_button.h"

#include "views/look/colour_scale.h"
#include "views/look/labels.h"
#include "views/settings/settings_form.h"

#include <QScrollArea>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QVBoxLayout>

namespace lacuna {

SideButton::SideButton(int side, QWidget* parent)
    : QPushButton(parent), side_(side), popup_(new QWidget(this, Qt::Popup)), form_(new SettingsForm) {
    setObjectName("side" + letter());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setToolTip(plainTooltip(tr("Change what %1 stands for").arg(letter())));
    connect(this, &QPushButton::clicked, this, &SideButton::dropDown);
    connect(form_, &SettingsForm::settingsChosen, this, &SideButton::settingsChosen);

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(form_);
    auto* reset = new QPushButton(tr("Back to Method %1").arg(side + 1));
    reset->setObjectName("reset");
    connect(reset, &QPushButton::clicked, this, &SideButton::resetAsked);

    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    auto* column = new QVBoxLayout(frame);
    column->addWidget(
        captionLabel(tr("What you change here applies to %1 alone. The rest is shared.").arg(letter())));
    column->addWidget(scroller, 1);
    column->addWidget(reset);
    auto* outer = new QVBoxLayout(popup_);
    outer->setContentsMargins({});
    outer->addWidget(frame);
}

void SideButton::display(const Sides& sides, const Ratings& ratings) {
    name_ = sides.names[side_] == letter() ? tr("Settings") : sides.names[side_];
    settings_ = sides.settings[side_];
    ratings_ = ratings;
    setAccessibleName(letter() + ": " + name_);
    if (popup_->isVisible()) {
        form_->display(settings_, ratings_);
    }
    updateGeometry();
    update();
}

QSize SideButton::sizeHint() const {
    return {std::min(scaled(240), fontMetrics().horizontalAdvance(name_) + scaled(52)), scaled(28)};
}

QSize SideButton::minimumSizeHint() const {
    return {scaled(50), scaled(28)};
}

void SideButton::dropDown() {
    form_->display(settings_, ratings_);
    const QPoint corner = mapToGlobal(rect().bottomLeft()) + QPoint(0, 4);
    popup_->setGeometry(
        {corner, QSize(scaled(260), std::min(scaled(420), window()->height() - scaled(120)))});
    popup_->show();
    popup_->setFocus();
}

void SideButton::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);
    option.rect.setLeft(width() - scaled(20));
    painter.drawPrimitive(QStyle::PE_IndicatorArrowDown, option);

    const QRect badge(scaled(5), scaled(5), height() - 2 * scaled(5), height() - 2 * scaled(5));
    const QRect text(QPoint(badge.right() + scaled(7), 0), option.rect.bottomLeft());
    painter.drawText(text, Qt::AlignVCenter, fontMetrics().elidedText(name_, Qt::ElideRight, text.width()));
    const QColor colour = colourOf(colourOfSide(side_));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const double corner = side_ == 0 ? badge.width() / 2.0 : 3;
    painter.drawRoundedRect(badge, corner, corner);
    painter.setPen(textOn(colour));
    painter.setFont(fontFor(TextRole::Strong));
    painter.drawText(badge, Qt::AlignCenter, letter());
}

} // namespace lacuna
