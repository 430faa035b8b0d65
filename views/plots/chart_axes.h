#pragma once

#include "model/studies/chart.h"

class QCPAxis;

namespace lacuna {

/// Gives QCustomPlot's two axes the chart's titles, ticks and ranges, in the theme.
void setUpAxes(const Chart& chart, QCPAxis& x, QCPAxis& y);

/// Chooses as many ticks as the axis, laid out, has room to label.
void fitTicks(const ChartAxis& spec, QCPAxis& axis);

/// "RMSE: 0.998", or nothing for a hidden axis.
QString readingOf(const ChartAxis& axis, double value);

} // namespace lacuna
