#include "views/look/colour_scale.h"

#include "views/look/theme.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <array>
#include <cmath>

namespace lacuna {
namespace {

/// Lightness, chroma and hue in degrees, in Björn Ottosson's OKLab space.
struct Oklch {
    double lightness = 0;
    double chroma = 0;
    double hue = 0;
};

QRgb rgbOf(Oklch colour) {
    const double a = colour.chroma * std::cos(qDegreesToRadians(colour.hue));
    const double b = colour.chroma * std::sin(qDegreesToRadians(colour.hue));
    const double l = std::pow(colour.lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    const double m = std::pow(colour.lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    const double s = std::pow(colour.lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    const auto encoded = [](double linear) {
        const double light = std::clamp(linear, 0.0, 1.0);
        return qRound(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055));
    };
    return qRgb(encoded(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
                encoded(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
                encoded(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s));
}

Oklch shadeAlong(ColourMap map, Appearance appearance, double share) {
    const bool dark = appearance == Appearance::Dark;
    if (map == ColourMap::Sequential) {
        return dark ? Oklch{std::lerp(0.32, 0.90, share), std::lerp(0.06, 0.13, share), 285 - 160 * share}
                    : Oklch{std::lerp(0.97, 0.38, share), std::lerp(0.05, 0.12, share), 112 + 165 * share};
    }
    const double strength = std::abs(2 * share - 1);
    return {dark ? std::lerp(0.31, 0.76, strength) : std::lerp(0.975, 0.54, strength), 0.14 * strength,
            share < 0.5 ? 50.0 : 245.0};
}

/// An odd length gives the diverging map an exact middle.
using Ramp = std::array<QRgb, 255>;

Ramp rampOf(ColourMap map, Appearance appearance) {
    Ramp ramp;
    for (std::size_t step = 0; step < ramp.size(); ++step) {
        ramp[step] = rgbOf(shadeAlong(map, appearance, double(step) / (ramp.size() - 1)));
    }
    return ramp;
}

/// Tukey's far fences, drawn in to the data: only a tail three interquartile ranges out is cut.
ColourScale withinFences(std::span<const double> values) {
    constexpr std::size_t mostRead = 20'000;
    const auto isFinite = [](double value) { return std::isfinite(value); };
    std::vector<double> read;
    std::ranges::copy_if(values, std::back_inserter(read), isFinite);
    if (read.empty()) {
        return {};
    }
    const auto [least, most] = std::ranges::minmax(read);
    if (read.size() > mostRead) {
        for (std::size_t place = 0; place < mostRead; ++place) {
            read[place] = read[place * read.size() / mostRead];
        }
        read.resize(mostRead);
    }
    const auto quantile = [&](double share) {
        const auto place = read.begin() + qRound(share * double(read.size() - 1));
        std::ranges::nth_element(read, place);
        return *place;
    };
    const double lower = quantile(0.25);
    const double upper = quantile(0.75);
    if (lower == upper) {
        return {least, most};
    }
    const double reach = 3 * (upper - lower);
    const bool farBelow = least < lower - reach;
    const bool farAbove = most > upper + reach;
    return {.low = farBelow ? std::max(lower - reach, quantile(0.01)) : least,
            .high = farAbove ? std::min(upper + reach, quantile(0.99)) : most};
}

} // namespace

QRgb colourAlong(ColourMap map, double share) {
    static const std::array ramps{
        rampOf(ColourMap::Sequential, Appearance::Light), rampOf(ColourMap::Sequential, Appearance::Dark),
        rampOf(ColourMap::Diverging, Appearance::Light), rampOf(ColourMap::Diverging, Appearance::Dark)};
    const bool dark = theme().appearance == Appearance::Dark;
    if (map == (dark ? ColourMap::HighIsNear : ColourMap::LowIsNear)) {
        share = 1 - share;
    }
    const Ramp& ramp = ramps[(map == ColourMap::Diverging ? 2 : 0) + int(dark)];
    return ramp[share > 0 ? qRound(std::min(share, 1.0) * (ramp.size() - 1)) : 0];
}

ColourScale ColourScale::robust(std::span<const double> values) {
    return withinFences(values).stating(values);
}

ColourScale ColourScale::aroundZero(std::span<const double> values) {
    const ColourScale fenced = withinFences(values);
    const double reach = std::max(-fenced.low, fenced.high);
    return ColourScale{-reach, reach, ColourMap::Diverging}.stating(values);
}

ColourScale ColourScale::stating(std::span<const double> values) const {
    ColourScale scale = *this;
    for (const double value : values) {
        scale.cutLow = scale.cutLow || value < low;
        scale.cutHigh = scale.cutHigh || value > high;
    }
    return scale;
}

QColor textOn(const QColor& background) {
    const auto linear = [](float channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    const double luminance = 0.2126 * linear(background.redF()) + 0.7152 * linear(background.greenF()) +
                             0.0722 * linear(background.blueF());
    // WCAG asks for a contrast of 4.5. Wherever white falls short of it, black reaches it.
    return 1.05 / (luminance + 0.05) >= 4.5 ? Qt::white : Qt::black;
}

void paintHatch(QPainter& painter, const QRectF& area) {
    constexpr double gap = 7;
    // Each line is x + y = sum, cut to the area here because SVG output has no clipping.
    QList<QLineF> lines;
    for (int line = qCeil((area.left() + area.top()) / gap); line * gap < area.right() + area.bottom();
         ++line) {
        const double sum = line * gap;
        const double from = std::max(area.left(), sum - area.bottom());
        const double to = std::min(area.right(), sum - area.top());
        lines << QLineF(from, sum - from, to, sum - to);
    }
    painter.save();
    painter.fillRect(area, theme().surface);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(theme().border, 1, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
    painter.restore();
}

} // namespace lacuna
