#include "views/table/names_header.h"

#include "model/studies/heat_grid.h"
#include "views/look/theme.h"

#include <QPainter>
#include <QTextLayout>

namespace lacuna {
namespace {

/// Wrapped to the box, with the last line that fits cut short.
QString wrappedName(const QString& name, const QFont& font, QSize room) {
    const QFontMetrics metrics(font);
    QTextLayout layout(name, font);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(room.width());
        const bool last = (lines.size() + 2) * metrics.height() > room.height();
        const QString text = name.mid(line.textStart(), last ? -1 : line.textLength()).trimmed();
        lines << metrics.elidedText(text, Qt::ElideRight, room.width());
        if (last) {
            break;
        }
    }
    layout.endLayout();
    return lines.join('\n');
}

void paintRankBadge(QPainter& painter, const QRect& room, int rank) {
    QRectF badge(0, 0, room.width() - 2, scaled(16));
    badge.moveCenter(QRectF(room).center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    QFont font = fontFor(TextRole::Strong);
    font.setPixelSize(scaled(rank < 100 ? 11 : 8));
    painter.setFont(font);
    painter.setPen(theme().onAccent);
    painter.drawText(badge, Qt::AlignCenter, QString::number(rank));
}

} // namespace

NamesHeader::NamesHeader(const RatingsModel& model, Qt::Orientation orientation, QWidget* parent)
    : QHeaderView(orientation, parent), model_(model) {
    setSectionResizeMode(Fixed);
    setSectionsClickable(true);
    setMinimumSectionSize(1);
    setAccessibleName(orientation == Qt::Vertical ? tr("Users") : tr("Items"));
    viewport()->setBackgroundRole(QPalette::Base);
    connect(&model, &RatingsModel::marksChanged, viewport(), qOverload<>(&QWidget::update));
}

int NamesHeader::usualNameWidth() const {
    const Names names = model_.ratings().along(axisOf(orientation())).users();
    const QFontMetrics metrics(fontFor(TextRole::Strong));
    std::vector<int> widths{0};
    for (const int index : evenPlaces(0, names.size(), 40)) {
        widths.push_back(metrics.horizontalAdvance(names.label(index).left(60)));
    }
    std::ranges::sort(widths);
    return widths[widths.size() * 19 / 20] + 2;
}

int NamesHeader::badgeRoom() {
    return scaled(21);
}

void NamesHeader::setDepth(int depth) {
    if (std::exchange(depth_, depth) != depth) {
        Q_EMIT geometriesChanged();
    }
}

/// Covers the rule that the style draws past the last name.
void NamesHeader::paintEvent(QPaintEvent* event) {
    QHeaderView::paintEvent(event);
    const int end = length() - offset();
    const QPoint corner = orientation() == Qt::Horizontal ? QPoint(end, 0) : QPoint(0, end);
    QPainter(viewport()).fillRect(QRect(corner, size()) & viewport()->rect(), theme().surface);
}

void NamesHeader::paintSection(QPainter* painter, const QRect& area, int section) const {
    if (!isWorthPainting(area, viewport()->rect())) {
        return;
    }
    const Axis axis = axisOf(orientation());
    const int index = model_.indexAt(axis, section);
    const auto& selection = model_.marks().selection;
    const bool selected = selection && index == (axis == Axis::Users ? selection->user : selection->item);
    const int rank = model_.neighbourRank(axis, index);

    painter->setRenderHint(QPainter::Antialiasing);
    if (selected || rank > 0) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(selected ? theme().subtle : theme().accentWash);
        painter->drawRoundedRect(area.adjusted(1, 1, -1, -1), 4, 4);
    }
    QRect room = area.adjusted(axis == Axis::Users ? 6 : 3, 0, -3, 0);
    if (rank > 0) {
        room.setRight(room.right() - badgeRoom());
        paintRankBadge(*painter, QRect(room.topRight() + QPoint(1, 0), QSize(badgeRoom(), room.height())),
                       rank);
    }
    const bool wraps = axis == Axis::Items && area.height() > scaled(30);
    const QFont font = fontFor(wraps ? TextRole::Caption : selected ? TextRole::Strong : TextRole::Body);
    const QString name = model_.headerData(section, orientation()).toString().left(200).simplified();
    painter->setFont(font);
    painter->setPen(theme().text);
    painter->drawText(room, axis == Axis::Users ? Qt::AlignVCenter : Qt::AlignCenter,
                      wrappedName(name, font, {room.width(), wraps ? room.height() : 0}));
}

bool isWorthPainting(const QRect& area, const QRect& viewport) {
    return (area.left() <= 0 || area.right() <= viewport.right()) &&
           (area.top() <= 0 || area.bottom() <= viewport.bottom());
}

} // namespace lacuna
