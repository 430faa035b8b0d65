#pragma once

#include <QColor>
#include <QRectF>

#include <span>

class QPainter;

namespace lacuna {

/// All are even in OKLab lightness, so they read the same in grey and to colour-blind eyes.
enum class ColourMap {
    /// From faint to strong against the theme's surface.
    Sequential,
    /// From B's colour, through a neutral middle, to A's.
    Diverging,
    /// The sequential colours, run so that darker is nearer in either theme: for a similarity, and for a
    /// distance.
    HighIsNear,
    LowIsNear
};

/// The colour at `share` of the way along a map, in the theme in force.
QRgb colourAlong(ColourMap map, double share);

/// Turns numbers into colours. Those beyond an end take its colour.
struct ColourScale {
    double low = 0;
    double high = 1;
    ColourMap map = ColourMap::Sequential;
    /// Whether some of the data lie beyond that end, which a colour bar must say.
    bool cutLow = false;
    bool cutHigh = false;

    /// The range of the finite values, less any far tail that would flatten the rest.
    static ColourScale robust(std::span<const double> values);

    /// As robust, diverging and centred on 0.
    static ColourScale aroundZero(std::span<const double> values);

    /// The same range, also admitting to any of these values that lie beyond it.
    ColourScale stating(std::span<const double> values) const;

    double shareOf(double value) const { return high > low ? (value - low) / (high - low) : 0.5; }
    QColor colour(double value) const { return colourAlong(map, shareOf(value)); }
};

/// Black or white, whichever reads better on this colour.
QColor textOn(const QColor& background);

/// The look of a missing or undefined cell. The lines of neighbouring cells join up.
void paintHatch(QPainter& painter, const QRectF& area);

} // namespace lacuna
