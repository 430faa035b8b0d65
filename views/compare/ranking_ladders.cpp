#include "views/compare/ranking_ladders.h"

#include "model/core/text.h"
#include "model/ratings/mention.h"
#include "views/look/interaction.h"
#include "views/look/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace lacuna {
namespace {

constexpr int ladderHeadingHeight = 20;
constexpr int leastRungHeight = 21;
constexpr int mostRungHeight = 56;

/// "57", or "13k" for 13,415.
QString shortCountText(int count) {
    return count < 1000 ? countText(count) : fixedText(count / 1000.0, 0) + 'k';
}

} // namespace

RankingLadders::RankingLadders(QWidget* parent) : QWidget(parent) {
    setObjectName("rankings");
    setAccessibleName(tr("The two rankings of neighbours"));
    setFocusPolicy(Qt::StrongFocus);
    followLook(this, [this] { updateGeometry(); });
}

void RankingLadders::display(const CellComparison& compared, int decimals) {
    compared_ = compared;
    decimals_ = decimals;
    updateGeometry();
    update();
}

int RankingLadders::rungCount(int side) const {
    if (!compared_) {
        return 0;
    }
    const auto used = int(std::max(compared_->weights[0].size(), compared_->weights[1].size()));
    return std::min(std::clamp(used + 2, 7, 200), int(compared_->rankings->sides[side].ranked.size()));
}

QRect RankingLadders::rectOf(Rung rung) const {
    const int wide = width() * ladderToGap / (2 * ladderToGap + 1);
    return {rung.side * (width() - wide), scaled(ladderHeadingHeight) + rung.place * rungHeight(), wide,
            rungHeight() - 2};
}

QSize RankingLadders::minimumSizeHint() const {
    return {0, scaled(ladderHeadingHeight) +
                   std::max({1, rungCount(0), rungCount(1)}) * scaled(leastRungHeight)};
}

int RankingLadders::rungHeight() const {
    return std::clamp((height() - scaled(ladderHeadingHeight)) / std::max({1, rungCount(0), rungCount(1)}),
                      scaled(leastRungHeight), scaled(mostRungHeight));
}

const RankedNeighbour& RankingLadders::neighbourAt(Rung rung) const {
    return compared_->rankings->sides[rung.side].ranked[rung.place];
}

bool RankingLadders::isSingledOut(Rung rung) const {
    return compared_->singledOut == neighbourAt(rung).index;
}

std::optional<RankingLadders::Rung> RankingLadders::rungAt(QPoint position) const {
    const Rung rung{position.x() > width() / 2 ? 1 : 0, (position.y() - rectOf({}).top()) / rungHeight()};
    return rung.place < rungCount(rung.side) && rectOf(rung).contains(position) ? std::optional(rung)
                                                                                : std::nullopt;
}

QString RankingLadders::nameAt(Rung rung) const {
    return mention(compared_->rankings->ratings, compared_->sides.settings[rung.side].axis(),
                   neighbourAt(rung).index);
}

QString RankingLadders::tooltipOf(Rung rung) const {
    const Comparison& comparison = neighbourAt(rung).comparison;
    const double weight = compared_->weightAt(rung.side, rung.place);
    QStringList lines{nameAt(rung), tr("%1 in common").arg(countText(comparison.overlap, "rating")),
                      comparison.defined()
                          ? tr("Similarity %1").arg(typesetNumber(comparison.similarity, decimals_ + 2))
                          : tr("Similarity undefined"),
                      weight > 0 ? tr("%1 of the weight").arg(percentText(weight, 1)) : tr("Not used")};
    const int other = 1 - rung.side;
    if (const auto place = neighbourAt(rung).otherPlace;
        place && *place < compared_->rankings->sides[other].usable) {
        lines << tr("Number %1 for %2").arg(countText(*place + 1), compared_->sides.names[other]);
    }
    return (lines << tr("Click to see how each method measures them")).join('\n');
}

void RankingLadders::choose(Rung rung) {
    cursor_ = rung;
    Q_EMIT neighbourChosen(rung.side, neighbourAt(rung).index);
}

bool RankingLadders::event(QEvent* event) {
    return answerTooltip(*this, *event,
                         [this](QPoint position) {
                             const auto rung = rungAt(position);
                             return rung ? tooltipOf(*rung) : QString();
                         }) ||
           QWidget::event(event);
}

void RankingLadders::mousePressEvent(QMouseEvent* event) {
    if (const auto rung = rungAt(event->pos()); rung && event->button() == Qt::LeftButton) {
        choose(*rung);
        Q_EMIT neighbourOpened();
    }
}

void RankingLadders::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT neighbourOpened();
        return;
    }
    const QPoint step = arrowStep(*event);
    const int side = std::clamp(cursor_.side + step.x(), 0, 1);
    if (step.isNull() || rungCount(side) == 0) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Rung rung{side, std::clamp(cursor_.place + step.y(), 0, rungCount(side) - 1)};
    Q_EMIT reached(rectOf(rung));
    choose(rung);
}

/// `texts` are the place, name, overlap, similarity and rating.
void RankingLadders::paintTexts(QPainter& painter, const QRect& row, const QStringList& texts) const {
    // A narrow ladder gives up the similarity, for which the bar can stand, and then the overlap.
    const int similarityWidth = row.width() >= scaled(250) ? scaled(64) : 0;
    const int overlapWidth = row.width() >= scaled(170) ? scaled(46) : 0;
    const int nameWidth = row.width() - scaled(26 + 44) - overlapWidth - similarityWidth;
    const std::array widths{scaled(26), nameWidth, overlapWidth, similarityWidth, scaled(44)};
    int left = row.left();
    for (int column = 0; column < texts.size(); ++column) {
        const QRect box(left, row.top(), widths[column], row.height());
        painter.drawText(
            box, Qt::TextSingleLine | Qt::AlignVCenter | (column == 1 ? Qt::AlignLeft : Qt::AlignHCenter),
            painter.fontMetrics().elidedText(texts[column], Qt::ElideRight, box.width()));
        left += box.width();
    }
}

void RankingLadders::paintRung(QPainter& painter, Rung rung) const {
    const RankedNeighbour& neighbour = neighbourAt(rung);
    const QRect row = rectOf(rung);
    const QColor colour = colourOf(colourOfSide(rung.side));
    const double weight = compared_->weightAt(rung.side, rung.place);
    painter.setPen(Qt::NoPen);
    if (weight > 0) {
        double heaviest = 0;
        for (const std::vector<double>& weights : compared_->weights) {
            heaviest = weights.empty() ? heaviest : std::max(heaviest, std::ranges::max(weights));
        }
        painter.setBrush(blend(theme().surface, colour, 0.08));
        painter.drawRoundedRect(row, 4, 4);
        painter.setBrush(blend(theme().surface, colour, 0.24));
        painter.drawRoundedRect(
            QRectF(row.topLeft(), QSizeF((row.width() - scaled(44)) * weight / heaviest, row.height())), 4,
            4);
    }
    const Comparison& comparison = neighbour.comparison;
    const bool usable = rung.place < compared_->rankings->sides[rung.side].usable;
    painter.setPen(weight > 0 ? theme().text : theme().muted);
    paintTexts(painter, row,
               {usable ? countText(rung.place + 1) : "–", nameAt(rung), countText(comparison.overlap),
                comparison.defined() ? typesetNumber(comparison.similarity, decimals_ + 1) : tr("undefined"),
                neighbour.rating ? shortText(*neighbour.rating, decimals_) : tr("none")});
    if (isSingledOut(rung)) {
        painter.setPen(QPen(theme().text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(row).adjusted(0.75, 0, -0.75, 0), 4, 4);
    }
}

void RankingLadders::paintLink(QPainter& painter, Rung rung) const {
    const std::optional<int> otherPlace = neighbourAt(rung).otherPlace;
    if (!otherPlace) {
        return;
    }
    const Rung other{1 - rung.side, *otherPlace};
    const bool used = compared_->weightAt(rung.side, rung.place) > 0;
    const bool usedByOther = compared_->weightAt(other.side, other.place) > 0;
    const QColor colour = used == usedByOther ? (used ? theme().muted : theme().border)
                                              : colourOf(colourOfSide(used ? rung.side : other.side));
    painter.setPen(QPen(colour, isSingledOut(rung) ? 3 : 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    const auto anchor = [this](Rung end) {
        const QRectF row = rectOf(end);
        return QPointF(end.side == 0 ? row.right() + 3 : row.left() - 3, row.center().y());
    };
    const QPointF from = anchor(rung);
    const QPointF to = anchor(other);
    // Long lines would tangle, so each is cut to a stub that gives the other place.
    if (other.place >= rungCount(other.side) || std::abs(other.place - rung.place) > 9) {
        const QPointF end(from.x() + (rung.side == 0 ? 5 : -5), from.y());
        const QRectF half = QRectF(QPointF(end.x() + (rung.side == 0 ? 3 : -3), end.y() - rungHeight()),
                                   QPointF(width() / 2.0, end.y() + rungHeight()))
                                .normalized();
        const bool usable = other.place < compared_->rankings->sides[other.side].usable;
        const bool roomy = half.width() >= painter.fontMetrics().horizontalAdvance("#000");
        painter.drawLine(from, end);
        painter.setPen(used ? colour : theme().muted);
        painter.drawText(
            half, Qt::AlignVCenter | Qt::TextDontClip | (rung.side == 0 ? Qt::AlignLeft : Qt::AlignRight),
            usable ? (roomy ? "#" : "") + shortCountText(other.place + 1) : tr("n/a"));
    } else if (rung.side == 0) {
        QPainterPath path(from);
        path.cubicTo({width() / 2.0, from.y()}, {width() / 2.0, to.y()}, to);
        painter.drawPath(path);
    }
}

void RankingLadders::paintEvent(QPaintEvent* event) {
    if (!compared_) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int side : {0, 1}) {
        const Settings& settings = compared_->sides.settings[side];
        painter.setFont(fontFor(TextRole::Caption));
        painter.setPen(theme().muted);
        if (rungCount(side) == 0) {
            painter.drawText(rectOf({side, 0}),
                             !settings.usesNeighbours()       ? tr("This method ranks no neighbours.")
                             : settings.axis() == Axis::Users ? tr("Nobody else has rated this item.")
                                                              : tr("This user has rated nothing else."));
            continue;
        }
        const QRect first = rectOf({side, 0});
        paintTexts(painter, {first.left(), 0, first.width(), first.top() - 2},
                   {{},
                    settings.axis() == Axis::Users ? tr("User") : tr("Item"),
                    tr("Shared"),
                    tr("Similarity"),
                    tr("Rating")});
        // A line may cross the view although neither of its ends is in it.
        const QRect nearby = event->rect().adjusted(0, -10 * rungHeight(), 0, 10 * rungHeight());
        for (int place = 0; place < rungCount(side); ++place) {
            const int top = rectOf({side, place}).top();
            if (top >= nearby.top() && top <= nearby.bottom()) {
                painter.setFont(fontFor(TextRole::Caption));
                paintLink(painter, {side, place});
            }
            if (event->rect().intersects(rectOf({side, place}))) {
                painter.setFont(fontFor(TextRole::Body));
                paintRung(painter, {side, place});
            }
        }
    }
}

} // namespace lacuna
