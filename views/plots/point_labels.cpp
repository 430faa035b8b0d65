#include "views/plots/point_labels.h"

#include "views/look/theme.h"

#include <algorithm>

namespace lacuna {
namespace {

/// The places around a point for a box of this size, best first.
std::vector<QRectF> placesAround(const DrawnPoint& point, QSizeF size) {
    std::vector<QRectF> places;
    for (const QPointF way : {QPointF(1, 0), {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}) {
        const double gap = (point.radius + 2) / std::hypot(way.x(), way.y());
        places.emplace_back(QPointF(), size)
            .moveCenter(point.centre +
                        QPointF(way.x() * (gap + size.width() / 2), way.y() * (gap + size.height() / 2)));
    }
    return places;
}

bool coversPoint(const QRectF& box, const DrawnPoint& point) {
    const QPointF nearest(std::clamp(point.centre.x(), box.left(), box.right()),
                          std::clamp(point.centre.y(), box.top(), box.bottom()));
    return QLineF(nearest, point.centre).length() < point.radius;
}

/// The places on either side of a line for a box of this size, from its top or right end.
std::vector<QRectF> placesAlong(const QLineF& line, QSizeF size) {
    std::vector<QRectF> places;
    const QRectF span = QRectF(line.p1(), line.p2()).normalized();
    const int step = scaled(8);
    for (int gone = 0; gone + size.height() <= span.height(); gone += step) {
        places.emplace_back(QPointF(span.left() + 1, span.top() + gone), size);
        places.emplace_back(QPointF(span.left() - 1 - size.width(), span.top() + gone), size);
    }
    for (int gone = 0; gone + size.width() <= span.width(); gone += step) {
        places.emplace_back(QPointF(span.right() - gone - size.width(), span.top() - 1 - size.height()),
                            size);
        places.emplace_back(QPointF(span.right() - gone - size.width(), span.top() + 1), size);
    }
    return places;
}

bool liesAcross(const QRectF& box, const QLineF& line) {
    // Whatever passes through a box ends inside it or cuts a diagonal.
    return box.contains(line.p1()) || box.contains(line.p2()) ||
           line.intersects({box.topLeft(), box.bottomRight()}) == QLineF::BoundedIntersection ||
           line.intersects({box.topRight(), box.bottomLeft()}) == QLineF::BoundedIntersection;
}

bool overlapsAny(std::span<const PlacedLabel> labels, const QRectF& box) {
    return std::ranges::any_of(labels, [&](const PlacedLabel& label) { return label.box.intersects(box); });
}

} // namespace

std::vector<PlacedLabel> placeMarkerLabels(std::span<const DrawnMarker> markers,
                                           std::span<const QLineF> curves, const QRectF& area,
                                           const QFontMetrics& metrics) {
    std::vector<PlacedLabel> placed;
    const auto clutter = [&](const QRectF& box) {
        return 2 * std::ranges::count_if(
                       markers, [&](const DrawnMarker& other) { return liesAcross(box, other.line); }) +
               std::ranges::count_if(curves, [&](const QLineF& curve) { return liesAcross(box, curve); });
    };
    for (const auto& [line, label] : markers) {
        std::vector<QRectF> places = placesAlong(line, metrics.size(Qt::TextSingleLine, label) + QSize(8, 0));
        std::erase_if(places,
                      [&](const QRectF& box) { return !area.contains(box) || overlapsAny(placed, box); });
        placed.push_back(places.empty() || label.isEmpty()
                             ? PlacedLabel()
                             : PlacedLabel{std::ranges::min(places, {}, clutter), label});
    }
    return placed;
}

std::vector<PlacedLabel> placeLabels(std::span<const DrawnPoint> points, const QRectF& area,
                                     const QFontMetrics& metrics, std::span<const PlacedLabel> taken) {
    constexpr std::size_t mostTried = 200;
    constexpr std::size_t mostAvoided = 150;
    std::vector<DrawnPoint> labelled;
    std::ranges::remove_copy(points, std::back_inserter(labelled), QString(), &DrawnPoint::label);
    std::ranges::stable_partition(labelled, &DrawnPoint::selected);
    labelled.resize(std::min(labelled.size(), mostTried));
    // In a crowd only the large points, such as badges, can be kept clear.
    std::vector<DrawnPoint> avoided;
    std::ranges::copy_if(points, std::back_inserter(avoided), [&](const DrawnPoint& point) {
        return points.size() <= mostAvoided || point.radius >= scaled(8);
    });

    std::vector<PlacedLabel> placed;
    const auto isInside = [&](const QRectF& box) { return area.contains(box); };
    const auto isFree = [&](const QRectF& box) {
        return isInside(box) && !overlapsAny(placed, box) && !overlapsAny(taken, box) &&
               std::ranges::none_of(avoided,
                                    [&](const DrawnPoint& other) { return coversPoint(box, other); });
    };
    for (DrawnPoint& point : labelled) {
        // A point that lies under a badge is named beside the badge.
        for (const DrawnPoint& other : avoided) {
            if (const double apart = QLineF(point.centre, other.centre).length(); apart < other.radius) {
                point.radius = std::max(point.radius, apart + other.radius);
            }
        }
        const QString text = metrics.elidedText(point.label, Qt::ElideRight, scaled(130));
        const std::vector<QRectF> places =
            placesAround(point, metrics.size(Qt::TextSingleLine, text) + QSize(2, 0));
        auto place = std::ranges::find_if(places, isFree);
        if (place == places.end() && point.selected) {
            place = std::ranges::find_if(places, isInside);
        }
        if (place != places.end()) {
            placed.push_back({*place, text});
        }
    }
    return placed;
}

} // namespace lacuna
