#pragma once

#include <QImage>
#include <QProcess>
#include <QRect>

#include <algorithm>
#include <stdexcept>

namespace lacuna::test {

/// The first page, as drawn by Poppler, which shares no code with Qt.
inline QImage renderedPdf(const QString& path, int dotsPerInch) {
    QProcess poppler;
    poppler.start("pdftoppm", {"-r", QString::number(dotsPerInch), "-singlefile", path});
    QImage page =
        poppler.waitForFinished(120'000) ? QImage::fromData(poppler.readAllStandardOutput()) : QImage();
    if (page.isNull()) {
        throw std::runtime_error("pdftoppm, from poppler-utils, drew nothing");
    }
    return page;
}

/// From the darkest grey to the lightest: 0 where nothing is drawn.
inline int contrastWithin(const QImage& picture, QRect area) {
    area &= picture.rect();
    int darkest = 255;
    int lightest = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            darkest = std::min(darkest, qGray(picture.pixel(x, y)));
            lightest = std::max(lightest, qGray(picture.pixel(x, y)));
        }
    }
    return std::max(0, lightest - darkest);
}

} // namespace lacuna::test
