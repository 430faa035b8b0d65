#include "views/compare/evidence_strip.h"

#include "model/core/text.h"
#include "model/ratings/mention.h"
#include "model/settings/measures.h"
#include "views/look/colour_scale.h"
#include "views/look/interaction.h"
#include "views/look/long_names.h"
#include "views/look/theme.h"

#include <QPainter>

namespace lacuna {

EvidenceStrip::EvidenceStrip(QWidget* parent) : QWidget(parent) {
    setObjectName("evidence");
    // Tabbing to it scrolls it into view.
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("One pair as each side sees it"));
    followLook(this, [this] { updateGeometry(); });
}

void EvidenceStrip::display(const CellComparison& compared, int decimals) {
    compared_ = compared;
    oriented_ = compared.rankings->ratings.along(evidence().pair.between);
    decimals_ = decimals;
    update();
}

EvidenceStrip::Seen EvidenceStrip::seen(int side, int member, int column) const {
    const Measure measure = compared_->sides.settings[side].similarity;
    const SparseRow& row = oriented_.ofUser(rowOf(member));
    if (const std::optional<double> rating = row.at(column)) {
        const bool ignored =
            definitionOf(measure).readsOnlySharedColumns() && !oriented_.at({rowOf(1 - member), column});
        return {ignored ? Seen::Kind::Ignored : Seen::Kind::Rating, *rating};
    }
    const MeasureDefinition& definition = definitionOf(measure);
    if (row.empty() || (definition.form != Form::FilledDistance && definition.form != Form::WholeCosine)) {
        return {};
    }
    return {Seen::Kind::Invented, definition.offset == Offset::OwnMean ? row.mean : 0};
}

QSize EvidenceStrip::minimumSizeHint() const {
    return {0, scaled(18) + 4 * scaled(21) + scaled(7)};
}

QRect EvidenceStrip::cellRect(int side, int member, int place) const {
    const int left = std::min(scaled(170), width() / 6);
    const int rowHeight = std::min(scaled(48), (height() - scaled(18) - scaled(7)) / 4);
    const int pitch =
        std::min(scaled(130), (width() - left - scaled(128)) / std::max(1, int(evidence().columns.size())));
    return {left + place * pitch, scaled(18) + (2 * side + member) * rowHeight + side * scaled(7), pitch - 2,
            rowHeight - 2};
}

bool EvidenceStrip::event(QEvent* event) {
    const auto columnName = [this](QPoint position) {
        for (int place = 0; compared_ && place < std::ssize(evidence().columns); ++place) {
            if (cellRect(0, 0, place).adjusted(0, -height(), 0, height()).contains(position)) {
                return oriented_.items().label(evidence().columns[place]);
            }
        }
        return QString();
    };
    return answerTooltip(*this, *event, columnName) || QWidget::event(event);
}

void EvidenceStrip::paintSeen(QPainter& painter, const QRect& box, Seen cell, int side) const {
    if (cell.kind == Seen::Kind::Missing) {
        paintHatch(painter, box);
        return;
    }
    const QColor colour = colourOf(colourOfSide(side));
    QFont font = fontFor(cell.kind == Seen::Kind::Rating ? TextRole::Strong : TextRole::Body);
    font.setItalic(cell.kind == Seen::Kind::Invented);
    font.setStrikeOut(cell.kind == Seen::Kind::Ignored);
    painter.setFont(font);
    painter.setPen(cell.kind == Seen::Kind::Invented ? QPen(colour, 1, Qt::DashLine) : QPen(Qt::NoPen));
    painter.setBrush(cell.kind == Seen::Kind::Rating    ? blend(theme().surface, colour, 0.24)
                     : cell.kind == Seen::Kind::Ignored ? theme().subtle
                                                        : theme().surface);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.setPen(cell.kind == Seen::Kind::Rating    ? theme().text
                   : cell.kind == Seen::Kind::Ignored ? theme().muted
                                                      : colour);
    // The spaces lengthen the stroke through a lone digit.
    painter.drawText(
        box, Qt::AlignCenter,
        QChar(QChar::Nbsp) +
            shortText(cell.value, box.width() < scaled(36) ? std::min(1, decimals_) : decimals_) +
            QChar(QChar::Nbsp));
}

void EvidenceStrip::paintSide(QPainter& painter, int side) const {
    const std::vector<int>& columns = evidence().columns;
    const Comparison& comparison = evidence().comparisons[side];
    const Both<QString> verdict{
        compared_->sides.names[side],
        comparison.defined() ? tr("similarity %1").arg(typesetNumber(comparison.similarity, decimals_ + 1))
                             : tr("undefined")};
    const auto write = [&](const QRect& box, const QString& text) {
        painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    };
    for (const int member : {0, 1}) {
        for (int place = 0; place < std::ssize(columns); ++place) {
            paintSeen(painter, cellRect(side, member, place), seen(side, member, columns[place]), side);
        }
        const QRect first = cellRect(side, member, 0);
        painter.setFont(fontFor(TextRole::Body));
        painter.setPen(theme().text);
        write({0, first.top(), first.left() - 6, first.height()},
              mention(compared_->rankings->ratings, evidence().pair.between, rowOf(member)));
        if (member == 0) {
            painter.setFont(fontFor(TextRole::Strong));
            painter.setPen(colourOf(colourOfSide(side)));
        }
        QRect after = cellRect(side, member, int(columns.size())).translated(scaled(10), 0);
        after.setRight(width());
        write(after, verdict[member]);
    }
}

void EvidenceStrip::paintEvent(QPaintEvent* /*event*/) {
    if (!compared_) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontFor(TextRole::Caption));
    painter.setPen(theme().muted);
    const auto count = int(evidence().columns.size());
    const auto headingRect = [this](int place) {
        const QRect cell = cellRect(0, 0, place);
        return QRect(cell.left(), 0, cell.width(), cell.top());
    };
    QStringList names;
    for (const int column : evidence().columns) {
        names << oriented_.items().label(column);
    }
    names = elidedApart(names, painter.fontMetrics(), headingRect(0).width() - 4);
    for (int place = 0; place < count; ++place) {
        painter.drawText(headingRect(place), Qt::AlignCenter | Qt::TextSingleLine, names[place]);
    }
    if (const int more = oriented_.activeItemCount() - count; more > 0) {
        painter.drawText(headingRect(count).translated(scaled(10), 0), Qt::AlignVCenter | Qt::TextDontClip,
                         tr("and %1 more").arg(countText(more)));
    }
    paintSide(painter, 0);
    paintSide(painter, 1);
}

} // namespace lacuna
