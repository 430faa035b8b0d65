#include "views/table/cell_painter.h"

#include "views/look/theme.h"

#include <QPainter>

namespace lacuna {
namespace {

constexpr double cellCorner = 4;

/// The type grows with a roomy cell, by up to a half.
QFont cellFont(TextRole role, const QRect& area) {
    const double room = std::min(area.width() / double(scaled(80)), area.height() / double(scaled(38)));
    QFont font = fontFor(role);
    font.setPixelSize(qRound(font.pixelSize() * std::clamp(room, 1.0, 1.5)));
    return font;
}

/// In smaller type if it must be, and only then cut short.
void writeInCell(QPainter& painter, const QRectF& box, const QString& text, QFont font,
                 const QColor& colour) {
    const int room = int(box.width()) - 4;
    const int needed = QFontMetrics(font).horizontalAdvance(text);
    if (needed > room) {
        font.setPixelSize(std::max(scaled(9), font.pixelSize() * room / needed));
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, room + 2));
}

void paintKnownPart(QPainter& painter, const QRectF& box, const CellLook& look, const QFont& font,
                    const ColourScale& colours) {
    const QColor colour = colours.colour(*look.rating);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, cellCorner, cellCorner);
    writeInCell(painter, box, look.ratingText(), font, textOn(colour));
}

/// On a plain patch, so that the hatching still shows round it but never through it.
void paintGuessPart(QPainter& painter, const QRectF& box, const CellLook& look, QFont font) {
    const QString text = look.guess ? look.guessText() : "?";
    font.setItalic(true);
    const QFontMetrics metrics(font);
    QRectF patch({}, QSizeF(metrics.horizontalAdvance(text) + 8, metrics.height()).boundedTo(box.size()));
    patch.moveCenter(box.center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().surface);
    painter.drawRoundedRect(patch, cellCorner, cellCorner);
    const QColor ink = look.guess && look.guess->isFallback() ? theme().warning : theme().accent;
    writeInCell(painter, box, text, font, look.stale ? blend(ink, theme().surface, 0.7) : ink);
}

void paintCellRing(QPainter& painter, const QRect& area, const QColor& colour, double width) {
    const auto ring = [&](const QColor& ink, double inset, double thickness) {
        painter.setPen(QPen(ink, thickness));
        painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), cellCorner, cellCorner);
    };
    painter.setBrush(Qt::NoBrush);
    ring(theme().surface, width + 0.5, 2);
    ring(colour, width / 2, width);
}

} // namespace

void paintCell(QPainter& painter, const QRect& area, const CellLook& look, const ColourScale& colours) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(look.faded && !look.selected ? 0.25 : 1);
    QRectF box = area.adjusted(1, 1, -1, -1);
    if (!look.rating || look.guess) {
        paintHatch(painter, box);
    }
    if (look.rating) {
        const QRectF known(box.topLeft(), QSizeF(box.width() * (look.guess ? 0.4 : 1), box.height()));
        paintKnownPart(painter, known, look, cellFont(TextRole::Strong, area), colours);
        box.setLeft(known.right());
    }
    if (look.guess || (look.selected && !look.rating)) {
        paintGuessPart(painter, box, look, cellFont(TextRole::Body, area));
    }
    painter.setOpacity(1);
    if (look.selected) {
        paintCellRing(painter, area, theme().text, scaled(3));
    } else if (look.inRange) {
        QColor wash = theme().accent;
        wash.setAlphaF(0.25F);
        painter.fillRect(area, wash);
    } else if (look.lit) {
        paintCellRing(painter, area, theme().accent, scaled(2));
    }
    painter.restore();
}

} // namespace lacuna
