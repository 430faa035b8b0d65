#include "views/look/segmented_control.h"

#include "views/look/labels.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QPainter>

namespace lacuna {
namespace {

class SegmentButton : public QAbstractButton {
public:
    explicit SegmentButton(const Choice& segment) : label_(segment.label) {
        setObjectName(segment.name);
        setText(withoutMnemonic(segment.label));
        setToolTip(plainTooltip(segment.help));
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override {
        return {QFontMetrics(fontFor(TextRole::Strong)).horizontalAdvance(label_) + scaled(20), scaled(24)};
    }

    QSize minimumSizeHint() const override { return {scaled(28), scaled(24)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& colours = theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool keyboardFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        if (isChecked() || keyboardFocus) {
            painter.setPen(keyboardFocus ? colours.accent : colours.border);
            painter.setBrush(colours.appearance == Appearance::Dark ? colours.accentWash : colours.surface);
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        }
        painter.setFont(fontFor(isChecked() ? TextRole::Strong : TextRole::Body));
        painter.setPen(!isEnabled()   ? palette().color(QPalette::Disabled, QPalette::Text)
                       : isChecked()  ? colours.accent
                       : underMouse() ? colours.text
                                      : blend(colours.muted, colours.text, 0.4));
        painter.drawText(rect(), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(label_, Qt::ElideRight, width() - 4));
    }

private:
    QString label_;
};

} // namespace

SegmentedControl::SegmentedControl(const QString& name, const std::vector<Choice>& segments, QWidget* parent)
    : QWidget(parent), group_(new QButtonGroup(this)) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    for (const Choice& segment : segments) {
        auto* button = new SegmentButton(segment);
        group_->addButton(button);
        row->addWidget(button);
    }
    setCurrent(0);
    connect(group_, &QButtonGroup::buttonToggled, this, [this](const QAbstractButton* button, bool checked) {
        if (checked && button->objectName() != current_) {
            current_ = button->objectName();
            Q_EMIT chosen(button->objectName());
        }
    });
}

void SegmentedControl::setCurrent(const QString& key) {
    current_ = key;
    // An exclusive group refuses to be left with nothing checked.
    group_->setExclusive(false);
    for (QAbstractButton* button : group_->buttons()) {
        button->setChecked(button->objectName() == key);
    }
    group_->setExclusive(true);
}

void SegmentedControl::setCurrent(int place) {
    setCurrent(group_->buttons().at(place)->objectName());
}

void SegmentedControl::setSegmentEnabled(const QString& key, bool enabled) {
    findChild<QAbstractButton*>(key)->setEnabled(enabled);
}

void SegmentedControl::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(theme().subtle, theme().border, 0.25));
    painter.drawRoundedRect(rect(), 7, 7);
}

} // namespace lacuna
