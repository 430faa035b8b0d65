#pragma once

#include <QFontMetrics>
#include <QLineF>
#include <QRectF>

#include <span>
#include <vector>

namespace lacuna {

/// A point of a plot, in pixels.
struct DrawnPoint {
    QPointF centre;
    double radius = 0;
    QString label;
    bool selected = false;
};

struct PlacedLabel {
    QRectF box;
    QString text;
};

/// A labelled line across a plot, in pixels.
struct DrawnMarker {
    QLineF line;
    QString label;
};

/// A label beside each marker's line, in order and within `area`. None covers another, and where there is a
/// choice it lies across no marker and few of the `curves`. One that finds no room has no text.
std::vector<PlacedLabel> placeMarkerLabels(std::span<const DrawnMarker> markers,
                                           std::span<const QLineF> curves, const QRectF& area,
                                           const QFontMetrics& metrics);

/// Finds room within `area` for as many labels as it can, the selected point's first. None covers another,
/// nor one already `taken`, nor a point unless there is a crowd. The selected point's is kept even if it
/// must.
std::vector<PlacedLabel> placeLabels(std::span<const DrawnPoint> points, const QRectF& area,
                                     const QFontMetrics& metrics, std::span<const PlacedLabel> taken = {});

} // namespace lacuna
