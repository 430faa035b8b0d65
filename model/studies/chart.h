#pragma once

#include "model/ratings/rating.h"
#include "model/studies/colour_role.h"

#include <QLineF>
#include <QStringList>

#include <functional>
#include <vector>

namespace lacuna {

struct Series {
    enum class Kind { Line, Scatter };
    enum class Shape { Circle, Square, Diamond, Triangle, Cross };

    /// For the legend, which leaves out a series with no name.
    QString name;
    Kind kind = Kind::Line;
    ColourRole colour = ColourRole::Accent;
    /// A y that is not finite is left out, and breaks a line. A line joins its points in this order.
    std::vector<QPointF> points;
    /// Empty, or each point's error bar, from its lowest to its highest y.
    std::vector<Scale> errors;
    /// Empty, or a text for each point. It is drawn beside the point wherever it hides nothing.
    QStringList labels;
    /// A line shows its shape only while it has few points.
    Shape shape = Shape::Circle;
    bool hollow = false;
    bool dashed = false;
    /// Of a shape, relative to the usual size.
    double size = 1;
    /// If there is one, each point is a disc with this text on it, above all other points.
    QString badge;
};

struct ChartAxis {
    enum class Format { Number, Whole, Percent, Logarithmic, Hidden };

    QString title;
    /// Percent shows 0.25 as 25%.
    Format format = Format::Number;
    /// Shown even if the data need less.
    std::optional<Scale> covers;
    /// If there are any, the names of 0, 1, 2...
    QStringList categories;
};

/// A labelled line across the whole plot.
struct Marker {
    Qt::Orientation orientation = Qt::Vertical;
    double at = 0;
    QString label;
    ColourRole colour = ColourRole::Muted;
};

/// A faint line beneath the points, in the units of the axes.
struct ChartLink {
    QLineF line;
    ColourRole colour = ColourRole::Muted;
};

/// A place in Chart::series, and in that series' points.
struct ChartPoint {
    int series = 0;
    int index = 0;

    bool operator==(const ChartPoint&) const = default;
};

/// All that a Plot shows, as one value. Text is plain.
struct Chart {
    ChartAxis x;
    ChartAxis y;
    std::vector<Series> series;
    std::vector<Marker> markers;
    /// Draws y = x, and gives both axes one range.
    bool diagonal = false;
    /// Without it, a tooltip gives the series, the label and the coordinates.
    std::function<QString(ChartPoint)> tooltip;
    std::vector<ChartLink> links;

    QPointF at(ChartPoint point) const { return series[point.series].points[point.index]; }
};

} // namespace lacuna
