#pragma once

#include "views/plots/plot.h"
#include "views/plots/point_labels.h"

#include <qcustomplot.h>

#include <vector>

namespace lacuna {

/// The QCustomPlot inside a Plot; only the plot's own sources include this. It paints straight onto the
/// widget and not through QCustomPlot's buffers, so it is sharp on any screen and exports as vectors.
class PlotCanvas : public QCustomPlot {
public:
    explicit PlotCanvas(Plot* plot);

    /// Catches up with the plot's chart and the theme.
    void rebuild();

    /// Lays the axes out for the present size.
    void arrange();

    QPointF pixelOf(ChartPoint point) const { return pixelAt(chart().at(point)); }

    QSize minimumSizeHint() const override { return {}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const Chart& chart() const { return plot_->chart(); }
    QPointF pixelAt(QPointF values) const;
    void addSeries(const Series& series, std::size_t crowd);
    std::vector<QRect> legendPlaces() const;
    void paintLegend(QCPPainter& painter) const;
    void paintLinks(QCPPainter& painter) const;
    /// Returns where their labels went.
    std::vector<PlacedLabel> paintMarkers(QCPPainter& painter) const;
    std::vector<QLineF> drawnCurves() const;
    void paintBadges(QCPPainter& painter) const;
    std::vector<DrawnPoint> drawnPoints() const;

    const Plot* plot_;
};

} // namespace lacuna
