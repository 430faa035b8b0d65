#include "views/plots/plot_canvas.h"

#include "views/look/colour_scale.h"
#include "views/look/theme.h"
#include "views/plots/chart_axes.h"

#include <array>

namespace lacuna {
namespace {

constexpr int legendKeyWidth = 22;
constexpr int badgeRadius = 10;
constexpr int selectionRadius = 8;

/// The axes cover all data, so clipping could only cut a shape at the edge in half.
class UnclippedCurve : public QCPCurve {
public:
    using QCPCurve::QCPCurve;

protected:
    QRect clipRect() const override { return parentPlot()->viewport(); }
};

QPen linePenOf(const Series& series) {
    return {colourOf(series.colour), scaled(20) / 10.0, series.dashed ? Qt::DashLine : Qt::SolidLine,
            Qt::FlatCap, Qt::RoundJoin};
}

/// `crowd` is how many shapes share the plot: many are drawn small and faint, so that density shows.
QCPScatterStyle shapeOf(const Series& series, std::size_t crowd) {
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangle,
                                QCPScatterStyle::ssCross};
    const bool line = series.kind == Series::Kind::Line;
    if (line && series.points.size() > 16) {
        return {};
    }
    const bool crowded = !line && crowd > 150 && series.size <= 1;
    const double size = scaled(crowded ? 4.5 : line ? 6 : 8) * series.size;
    QColor colour = colourOf(series.colour);
    colour.setAlphaF(!crowded ? 1 : crowd > 1000 ? 0.4F : 0.65F);
    const bool outlined = series.hollow || series.shape == Series::Shape::Cross;
    QCPScatterStyle style(shapes[int(series.shape)],
                          series.shape == Series::Shape::Diamond ? 1.3 * size : size);
    style.setPen(outlined ? QPen(colour, 1.5) : QPen(Qt::NoPen));
    style.setBrush(!series.hollow ? QBrush(colour) : crowded ? QBrush() : QBrush(theme().surface));
    return style;
}

/// The ring round the selected point is drawn beneath the badges, so it widens to clear one that hides it.
double ringRadius(const PlotCanvas& canvas, const Chart& chart, ChartPoint selected, double pointRadius) {
    double radius = std::max<double>(pointRadius + 3, scaled(selectionRadius));
    for (int place = 0; place < std::ssize(chart.series); ++place) {
        const Series& series = chart.series[place];
        for (int index = 0; !series.badge.isEmpty() && index < std::ssize(series.points); ++index) {
            const double apart = QLineF(canvas.pixelOf({place, index}), canvas.pixelOf(selected)).length();
            if (apart < scaled(badgeRadius)) {
                radius = std::max(radius, apart + scaled(badgeRadius) + 3);
            }
        }
    }
    return radius;
}

} // namespace

PlotCanvas::PlotCanvas(Plot* plot) : QCustomPlot(plot), plot_(plot) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_OpaquePaintEvent, false);
    setFocusPolicy(Qt::NoFocus);
    setPlottingHint(QCP::phCacheLabels, false);
}

void PlotCanvas::rebuild() {
    clearPlottables();
    clearItems();
    setUpAxes(chart(), *xAxis, *yAxis);
    if (chart().diagonal) {
        auto* diagonal = new QCPItemLine(this);
        diagonal->start->setCoords(xAxis->range().lower, xAxis->range().lower);
        diagonal->end->setCoords(xAxis->range().upper, xAxis->range().upper);
        diagonal->setPen(QPen(theme().muted, 1, Qt::DashLine));
    }
    std::size_t crowd = 0;
    for (const Series& series : chart().series) {
        crowd += series.kind == Series::Kind::Scatter ? series.points.size() : 0;
    }
    for (const Series& series : chart().series) {
        addSeries(series, crowd);
    }
    update();
}

void PlotCanvas::addSeries(const Series& series, std::size_t crowd) {
    QVector<double> xs;
    QVector<double> ys;
    for (const QPointF point : series.points) {
        xs << point.x();
        ys << (std::isfinite(point.y()) ? point.y() : qQNaN());
    }
    auto* curve = new UnclippedCurve(xAxis, yAxis);
    curve->setData(xs, ys);
    curve->setLineStyle(series.kind == Series::Kind::Line ? QCPCurve::lsLine : QCPCurve::lsNone);
    curve->setPen(linePenOf(series));
    curve->setScatterStyle(shapeOf(series, crowd));
    if (!series.errors.empty()) {
        auto* errors = new QCPErrorBars(xAxis, yAxis);
        errors->setDataPlottable(curve);
        errors->setPen(QPen(blend(colourOf(series.colour), theme().surface, 0.3)));
        errors->setWhiskerWidth(series.points.size() > 40 ? 0 : 7);
        errors->setSymbolGap(0);
        for (int index = 0; index < ys.size(); ++index) {
            errors->addData(ys[index] - series.errors[index].low, series.errors[index].high - ys[index]);
        }
        errors->setLayer("grid");
    }
}

void PlotCanvas::arrange() {
    const std::vector<QRect> legend = legendPlaces();
    const int top = legend.empty() ? scaled(6) : legend.back().bottom() + scaled(11);
    setViewport(rect());
    axisRect()->setMinimumMargins({0, top, scaled(10), 0});
    updateLayout();
    fitTicks(chart().x, *xAxis);
    fitTicks(chart().y, *yAxis);
    updateLayout();
}

QPointF PlotCanvas::pixelAt(QPointF values) const {
    return {xAxis->coordToPixel(values.x()), yAxis->coordToPixel(values.y())};
}

std::vector<QRect> PlotCanvas::legendPlaces() const {
    const QFontMetrics metrics(fontFor(TextRole::Caption));
    std::vector<QRect> places;
    QPoint next;
    for (const Series& series : chart().series) {
        if (series.name.isEmpty()) {
            continue;
        }
        const int wide =
            std::min(width(), scaled(legendKeyWidth) + metrics.horizontalAdvance(series.name) + 2);
        if (next.x() + wide > width()) {
            next = {0, next.y() + metrics.height() + 2};
        }
        places.emplace_back(next, QSize(wide, metrics.height()));
        next.rx() += wide + scaled(12);
    }
    return places;
}

void PlotCanvas::paintLegend(QCPPainter& painter) const {
    const std::vector<QRect> places = legendPlaces();
    auto place = places.begin();
    for (const Series& series : chart().series) {
        if (series.name.isEmpty()) {
            continue;
        }
        const QRect text = place->adjusted(scaled(legendKeyWidth), 0, 0, 0);
        const QPointF key(place->left() + scaled(9), QRectF(*place).center().y());
        ++place;
        painter.setPen(linePenOf(series));
        if (series.kind == Series::Kind::Line) {
            painter.drawLine(key - QPointF(scaled(9), 0), key + QPointF(scaled(9), 0));
        }
        const QCPScatterStyle shape = shapeOf({.kind = Series::Kind::Scatter,
                                               .colour = series.colour,
                                               .shape = series.shape,
                                               .hollow = series.hollow},
                                              1);
        if (!shapeOf(series, 1).isNone()) {
            shape.applyTo(&painter, Qt::NoPen);
            shape.drawShape(&painter, key);
        }
        painter.setPen(theme().text);
        painter.drawText(text, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(series.name, Qt::ElideRight, text.width()));
    }
}

void PlotCanvas::paintLinks(QCPPainter& painter) const {
    for (const auto& [line, colour] : chart().links) {
        painter.setPen(blend(theme().surface, colourOf(colour), 0.35));
        painter.drawLine(pixelAt(line.p1()), pixelAt(line.p2()));
    }
}

std::vector<QLineF> PlotCanvas::drawnCurves() const {
    constexpr std::size_t mostPoints = 100;
    std::vector<QLineF> curves;
    for (const Series& series : chart().series) {
        for (std::size_t index = 0; series.points.size() <= mostPoints && index < series.points.size();
             ++index) {
            const std::size_t before = series.kind == Series::Kind::Line && index > 0 ? index - 1 : index;
            if (std::isfinite(series.points[before].y() + series.points[index].y())) {
                curves.emplace_back(pixelAt(series.points[before]), pixelAt(series.points[index]));
            }
        }
    }
    return curves;
}

std::vector<PlacedLabel> PlotCanvas::paintMarkers(QCPPainter& painter) const {
    const QRectF area = axisRect()->rect();
    std::vector<DrawnMarker> drawn;
    for (const Marker& marker : chart().markers) {
        const QPointF at = pixelAt({marker.at, marker.at});
        drawn.push_back({marker.orientation == Qt::Vertical
                             ? QLineF(at.x(), area.top(), at.x(), area.bottom())
                             : QLineF(area.left(), at.y(), area.right(), at.y()),
                         marker.label});
    }
    std::vector<PlacedLabel> labels = placeMarkerLabels(drawn, drawnCurves(), area, painter.fontMetrics());
    for (std::size_t place = 0; place < drawn.size(); ++place) {
        painter.setPen(QPen(colourOf(chart().markers[place].colour), 1, Qt::DashLine));
        painter.drawLine(drawn[place].line);
        painter.drawText(labels[place].box, Qt::AlignCenter, labels[place].text);
    }
    return labels;
}

void PlotCanvas::paintBadges(QCPPainter& painter) const {
    const QPointF reach(scaled(badgeRadius), scaled(badgeRadius));
    painter.save();
    painter.setFont(fontFor(TextRole::Strong));
    for (const Series& series : chart().series) {
        for (std::size_t index = 0; !series.badge.isEmpty() && index < series.points.size(); ++index) {
            const QPointF centre = pixelAt(series.points[index]);
            const QRectF disc(centre - reach, centre + reach);
            painter.setPen(QPen(theme().surface, 1.5));
            painter.setBrush(colourOf(series.colour));
            painter.drawEllipse(disc);
            painter.setPen(textOn(colourOf(series.colour)));
            painter.drawText(disc, Qt::AlignCenter | Qt::TextDontClip, series.badge);
        }
    }
    painter.restore();
}

std::vector<DrawnPoint> PlotCanvas::drawnPoints() const {
    std::vector<DrawnPoint> points;
    for (int place = 0; place < std::ssize(chart().series); ++place) {
        const Series& series = chart().series[place];
        const double radius = scaled(series.badge.isEmpty() ? 4 * series.size : badgeRadius);
        for (int index = 0; index < std::ssize(series.points); ++index) {
            const bool selected = plot_->selected() == ChartPoint{place, index};
            if (std::isfinite(series.points[index].y())) {
                points.push_back({pixelAt(series.points[index]),
                                  selected ? ringRadius(*this, chart(), {place, index}, radius) : radius,
                                  series.labels.value(index), selected});
            }
        }
    }
    return points;
}

void PlotCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (chart().series.empty()) {
        return;
    }
    arrange();
    QCPPainter painter(this);
    painter.setAntialiasing(true);
    paintLinks(painter);
    painter.setAntialiasing(false);
    draw(&painter);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontFor(TextRole::Caption));
    paintLegend(painter);
    const std::vector<PlacedLabel> markerLabels = paintMarkers(painter);

    const std::vector<DrawnPoint> points = drawnPoints();
    painter.setPen(QPen(theme().text, 2));
    if (const auto ringed = std::ranges::find_if(points, &DrawnPoint::selected); ringed != points.end()) {
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(ringed->centre, ringed->radius, ringed->radius);
    }
    paintBadges(painter);
    QColor backing = theme().surface;
    backing.setAlphaF(0.7F);
    for (const auto& [box, text] :
         placeLabels(points, axisRect()->rect().adjusted(0, -6, 8, 0), painter.fontMetrics(), markerLabels)) {
        painter.fillRect(box, backing);
        painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
    }
}

void PlotCanvas::resizeEvent(QResizeEvent* /*event*/) {
    setViewport(rect());
}

} // namespace lacuna
