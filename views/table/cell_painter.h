#pragma once

#include "model/studies/table/cell_look.h"
#include "views/look/colour_scale.h"

#include <QPainter>
#include <QRect>
#include <QString>

namespace lacuna {

void paintCell(QPainter& painter, const QRect& area, const CellLook& look, const ColourScale& colours);

} // namespace lacuna
