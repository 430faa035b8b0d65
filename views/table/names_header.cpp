#include "views/table/names_header.h"

#include "model/studies/heat_grid.h"
#include "views/look/long_names.h"
#include "views/look/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTextLayout>

namespace lacuna {
namespace {

/// Smaller if that keeps its longest word whole, and can still be read.
QFont fontForWords(const QString& name, QFont font, int width) {
    int longest = 1;
    for (const QString& word : name.split(' ')) {
        longest = std::max(longest, QFontMetrics(font).horizontalAdvance(word) + 1);
    }
    const int least = std::min(font.pixelSize(), std::max(smallestType + 1, font.pixelSize() * 3 / 4));
    font.setPixelSize(std::clamp(font.pixelSize() * width / longest, least, font.pixelSize()));
    return font;
}

/// Takes its place from `room`, under the name or beside it.
void paintRankBadge(QPainter& painter, QRect& room, int rank, int typeSize, bool under) {
    QRectF badge(0, 0, badgeWidth(typeSize) - 2, std::min(typeSize + 3, room.height() - 1));
    if (under) {
        badge.moveCenter({QRectF(room).center().x(), room.bottom() - badge.height() / 2});
        room.setBottom(qFloor(badge.top()) - 1);
    } else {
        badge.moveCenter({room.right() - badge.width() / 2, QRectF(room).center().y()});
        room.setRight(qFloor(badge.left()) - 2);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    QFont font = fontFor(TextRole::Strong);
    font.setPixelSize(qRound(typeSize * (rank < 100 ? 0.85 : 0.62)));
    painter.setFont(font);
    painter.setPen(theme().onAccent);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, QString::number(rank));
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

void NamesHeader::setFit(GridFit::Header fit) {
    viewport()->update();
    if (std::exchange(fit_, fit).depth != fit.depth) {
        Q_EMIT geometriesChanged();
    }
}

void NamesHeader::mousePressEvent(QMouseEvent* event) {
    const Axis axis = axisOf(orientation());
    const int section = logicalIndexAt(event->pos());
    const QList<int> selected = model_.marks().selectedAlong(axis);
    if (event->modifiers() != Qt::ControlModifier || section < 0 || selected.isEmpty()) {
        QHeaderView::mousePressEvent(event);
    } else if (const int other = model_.indexAt(axis, section); other != selected[0]) {
        Q_EMIT pairChosen({axis, selected[0], other});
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
    const bool selected = model_.marks().selectedAlong(axis).contains(index);
    const int rank = model_.neighbourRank(axis, index);

    painter->setRenderHint(QPainter::Antialiasing);
    if (selected || rank > 0) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(selected ? theme().subtle : theme().accentWash);
        painter->drawRoundedRect(area.adjusted(0, 0, -1, -1), 4, 4);
    }
    QRect room = area.adjusted(axis == Axis::Users ? 6 : 2, 0, -2, 0);
    if (rank > 0) {
        const bool narrow = room.width() < 6 * fit_.typeSize && room.height() >= 2 * fit_.typeSize + 4;
        paintRankBadge(*painter, room, rank, fit_.typeSize, axis == Axis::Items && narrow);
    }
    const QString name = model_.headerData(section, orientation()).toString().left(200).simplified();
    QFont font = fontFor(selected && axis == Axis::Users ? TextRole::Strong : TextRole::Body);
    font.setPixelSize(fit_.typeSize);
    if (fit_.turned) {
        painter->translate(room.left(), room.bottom() - 3);
        painter->rotate(-90);
        // A third line would run into the next name.
        const int lines = std::min(room.width(), 2 * QFontMetrics(font).height());
        room = {0, (room.width() - lines) / 2, room.height() - 6, lines};
    } else if (axis == Axis::Items) {
        font = fontForWords(name, font, room.width());
    }
    painter->setFont(font);
    painter->setPen(theme().text);
    const bool centred = axis == Axis::Items && !fit_.turned;
    painter->drawText(room, Qt::TextDontClip | (centred ? Qt::AlignCenter : Qt::AlignVCenter),
                      wrappedName(name, font, room.size()));
}

bool isWorthPainting(const QRect& area, const QRect& viewport) {
    return (area.left() <= 0 || area.right() <= viewport.right()) &&
           (area.top() <= 0 || area.bottom() <= viewport.bottom());
}

} // namespace lacuna
