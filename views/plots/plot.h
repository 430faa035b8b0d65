#pragma once

#include "model/studies/chart.h"
#include "views/look/theme.h"

#include <QWidget>

namespace lacuna {

class PlotCanvas;

/// Shows a Chart in the theme. Left and Right move along a series, Up and Down between series, and Enter
/// chooses the point.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(QWidget* parent = nullptr);

    void setChart(Chart chart);
    const Chart& chart() const { return chart_; }

    /// Rings a point of the chart. A new chart has none ringed.
    void setSelected(std::optional<ChartPoint> point);
    std::optional<ChartPoint> selected() const { return selected_; }

    /// Where a point is drawn, in this widget.
    QPoint positionOf(ChartPoint point) const;
    QString tooltipOf(ChartPoint point) const;

    QSize sizeHint() const override { return {scaled(320), scaled(200)}; }
    QSize minimumSizeHint() const override { return {120, 90}; }

Q_SIGNALS:
    void pointChosen(int series, int index);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<ChartPoint> pointNear(QPointF position) const;
    std::optional<ChartPoint> stepped(int seriesStep, int indexStep) const;

    Chart chart_;
    std::optional<ChartPoint> selected_;
    PlotCanvas* canvas_;
};

} // namespace lacuna
