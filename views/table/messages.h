#pragma once

#include "model/scene/options.h"
#include "model/scene/scene.h"

#include <QObject>

namespace lacuna {

/// Empty if the table has a cell.
inline QString noCellsMessage(const Scene& scene) {
    return scene.selection ? QString()
           : scene.title.isEmpty()
               ? QObject::tr("No table is open yet. Open a file or a sample, or paste from a spreadsheet.")
               : QObject::tr(
                     "This table has no cells. Add users and items from the Edit menu, or paste some.");
}

} // namespace lacuna
