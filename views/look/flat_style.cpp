#include "views/look/flat_style.h"

#include "views/look/icons.h"
#include "views/look/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace lacuna {
namespace {

constexpr int comboTextInset = 4;

/// Draws the parts of one control in its present state.
class FlatParts {
public:
    FlatParts(const QStyleOption& option, QPainter& painter) : option_(option), painter_(painter) {
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
    }
    ~FlatParts() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(FlatParts)

    bool is(QStyle::State state) const { return option_.state.testFlags(state); }
    bool keyboardFocus() const { return is(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange); }
    QColor accent() const { return is(QStyle::State_Enabled) ? theme().accent : theme().border; }

    QColor touched(const QColor& fill) const {
        const bool hovered = is(QStyle::State_Enabled | QStyle::State_MouseOver);
        return blend(fill, theme().text, is(QStyle::State_Sunken) ? 0.12 : hovered ? 0.06 : 0);
    }

    void box(const QRectF& area, const QColor& fill, const QColor& edge, double radius = 5) const {
        painter_.setPen(edge);
        painter_.setBrush(fill);
        painter_.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    }

    void field(const QColor& fill, bool focused) const {
        box(option_.rect, fill, focused ? theme().accent : theme().border);
    }

    /// Stronger than a card's edge, so that a menu shows against one.
    void frame(const QColor& fill) const {
        box(option_.rect, fill, blend(theme().border, theme().muted, 0.25), 0);
    }

    void stroke(QPointF centre, const QPolygonF& shape, const QColor& colour) const {
        painter_.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.drawPolyline(shape.translated(centre));
    }

    /// `down` is 1 or -1.
    void chevron(const QRectF& area, double down) const {
        stroke(area.center(), QPolygonF({{-3, -1.5 * down}, {0, 1.5 * down}, {3, -1.5 * down}}),
               is(QStyle::State_Enabled) ? theme().muted : theme().border);
    }

    void button(bool primary) const {
        const QColor fill = primary                ? theme().accent
                            : is(QStyle::State_On) ? theme().accentWash
                                                   : theme().surface;
        box(option_.rect, touched(fill),
            keyboardFocus() ? (primary ? theme().text : theme().accent) : (primary ? fill : theme().border));
    }

    void toolButton() const {
        if (!is(QStyle::State_AutoRaise)) {
            button(false);
            return;
        }
        const QColor fill = is(QStyle::State_On) ? theme().accentWash : touched(theme().window);
        box(option_.rect, fill, keyboardFocus() ? theme().accent : fill);
    }

    void checkBox() const {
        const bool on = is(QStyle::State_On);
        box(option_.rect, on ? accent() : theme().surface,
            on ? accent() : blend(theme().border, theme().muted, 0.5), 3);
        if (on) {
            stroke(QRectF(option_.rect).center(), QPolygonF({{-3.5, 0}, {-1, 2.5}, {3.5, -2.5}}),
                   theme().onAccent);
        }
    }

    void slider(const QRectF& handle) const {
        QRectF track(option_.rect.left() + 2, handle.center().y() - 2, option_.rect.width() - 4, 4);
        box(track, theme().border, theme().border, 2);
        track.setRight(handle.center().x());
        box(track, accent(), accent(), 2);
        painter_.setPen(QPen(accent(), 2));
        painter_.setBrush(keyboardFocus() ? theme().accent : theme().surface);
        painter_.drawEllipse(handle.center(), handle.width() / 2 - 1, handle.width() / 2 - 1);
    }

    void scrollBar(const QRectF& thumb) const {
        const QColor fill = touched(blend(theme().border, theme().muted, 0.2));
        box(thumb.adjusted(3, 3, -3, -3), fill, fill, 3);
    }

    void tab() const {
        const QRectF area = option_.rect;
        if (keyboardFocus()) {
            box(area.adjusted(1, 3, -1, -4), theme().accentWash, theme().accent);
        }
        if (is(QStyle::State_Selected) || is(QStyle::State_MouseOver)) {
            const QColor line = is(QStyle::State_Selected) ? accent() : theme().border;
            box({area.left() + 6, area.bottom() - 3, area.width() - 12, 3}, line, line, 1);
        }
    }

    void rule(const QColor& fill) const {
        painter_.fillRect(option_.rect, fill);
        painter_.fillRect(option_.rect.adjusted(0, option_.rect.height() - 1, 0, 0), theme().border);
    }

    void progress(double share) const {
        const QRectF area = option_.rect;
        const QRectF track(area.left(), area.center().y() - 3, area.width(), 6);
        box(track, theme().border, theme().border, 3);
        box({track.topLeft(), QSizeF(std::max(6.0, share * track.width()), 6)}, accent(), accent(), 3);
    }

private:
    const QStyleOption& option_;
    QPainter& painter_;
};

bool isPrimaryButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           button->state.testFlag(QStyle::State_Enabled);
}

bool isMenuSeparator(const QStyleOption* option) {
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    return item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty();
}

/// A tool button that opens a menu wherever it is pressed.
const QStyleOptionToolButton* asMenuButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    return button && button->features.testFlag(QStyleOptionToolButton::HasMenu) &&
                   !button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup)
               ? button
               : nullptr;
}

/// An icon on its own gets no arrow.
int menuArrowRoom(const QStyleOption* option) {
    const QStyleOptionToolButton* button = asMenuButton(option);
    return button && button->toolButtonStyle != Qt::ToolButtonIconOnly ? scaled(14) : 0;
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const FlatParts parts(*option, *painter);
    switch (element) {
    case PE_PanelButtonCommand: parts.button(isPrimaryButton(option)); break;
    case PE_PanelButtonTool: parts.toolButton(); break;
    case PE_IndicatorCheckBox: parts.checkBox(); break;
    case PE_IndicatorArrowDown: parts.chevron(option->rect, 1); break;
    case PE_FrameLineEdit: parts.field(Qt::transparent, parts.is(State_HasFocus)); break;
    case PE_PanelMenu: parts.frame(theme().surface); break;
    case PE_Frame: parts.frame(Qt::transparent); break;
    case PE_FrameTabBarBase: parts.rule(Qt::transparent); break;
    case PE_PanelScrollAreaCorner:
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem: break;
    default:
        painter->setRenderHint(QPainter::Antialiasing, false);
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_TabBarTabShape) {
        FlatParts(*option, *painter).tab();
    } else if (element == CE_HeaderEmptyArea && !option->state.testFlag(State_Horizontal)) {
        painter->fillRect(option->rect, theme().surface);
    } else if (element == CE_MenuItem && isMenuSeparator(option)) {
        painter->fillRect(option->rect.left() + 6, option->rect.center().y(), option->rect.width() - 12, 1,
                          theme().border);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        FlatParts(*option, *painter).rule(theme().surface);
    } else if (element == CE_ToolBar) {
        FlatParts(*option, *painter).rule(theme().window);
    } else if (element == CE_ProgressBar && bar && bar->maximum > bar->minimum) {
        FlatParts(*option, *painter)
            .progress(double(bar->progress - bar->minimum) / (bar->maximum - bar->minimum));
    } else if (element == CE_PushButtonLabel && isPrimaryButton(option)) {
        QStyleOptionButton button = *qstyleoption_cast<const QStyleOptionButton*>(option);
        button.palette.setColor(QPalette::ButtonText, theme().onAccent);
        QProxyStyle::drawControl(element, &button, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    if (control == CC_ComboBox) {
        const FlatParts parts(*option, *painter);
        parts.field(parts.touched(theme().surface), parts.keyboardFocus());
        parts.chevron(part(SC_ComboBoxArrow), 1);
    } else if (control == CC_SpinBox) {
        const FlatParts parts(*option, *painter);
        parts.field(theme().surface, parts.is(State_HasFocus));
        if (!part(SC_SpinBoxUp).isEmpty()) {
            parts.chevron(part(SC_SpinBoxUp).translated(0, 1), -1);
            parts.chevron(part(SC_SpinBoxDown).translated(0, -1), 1);
        }
    } else if (control == CC_Slider && option->state.testFlag(State_Horizontal)) {
        FlatParts(*option, *painter).slider(part(SC_SliderHandle));
    } else if (asMenuButton(option)) {
        QStyleOptionToolButton label = *asMenuButton(option);
        const FlatParts parts(*option, *painter);
        if (!parts.is(State_AutoRaise) ||
            option->state.testAnyFlags(State_Sunken | State_On | State_Raised) || parts.keyboardFocus()) {
            parts.toolButton();
        }
        label.rect.adjust(2, 2, -2 - menuArrowRoom(option), -2);
        drawControl(CE_ToolButtonLabel, &label, painter, widget);
        if (menuArrowRoom(option) > 0) {
            parts.chevron(QRectF(label.rect.topRight(), option->rect.bottomRight() - QPoint(2, 0)), 1);
        }
    } else if (control == CC_ScrollBar) {
        FlatParts(*option, *painter).scrollBar(part(SC_ScrollBarSlider));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton: return {size.width() + scaled(8), std::max(size.height(), scaled(28))};
    case CT_ToolButton: return size + QSize(menuArrowRoom(option), 0);
    case CT_ComboBox: return {size.width() + comboTextInset, std::max(size.height(), scaled(28))};
    case CT_SpinBox: return {size.width(), scaled(28)};
    case CT_LineEdit: return size.expandedTo({0, scaled(28)});
    case CT_TabBarTab: return size.expandedTo({0, scaled(34)});
    default: return size;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const QRect area = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? area.adjusted(comboTextInset, 0, 0, 0)
                                                                  : area;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return 12;
    case PM_MessageBoxIconSize: return scaled(36);
    case PM_TabBarTabShiftVertical: return 0;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight: return scaled(15);
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText) {
        return 0;
    }
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_MessageBoxWarning: return themedIcon("warning", ColourRole::Warning);
    case SP_MessageBoxQuestion: return themedIcon("help", ColourRole::Accent);
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace lacuna
