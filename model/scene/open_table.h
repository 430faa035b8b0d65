#pragma once

#include "model/io/read.h"
#include "model/scene/scene.h"

namespace lacuna {

struct OpenedTable {
    Scene scene;
    std::vector<Note> notes;
};

/// A workspace, or else ratings by these options, with no cell selected.
OpenedTable openTable(const Source& source, const ReadOptions& options = {}, const Progress& progress = {});

} // namespace lacuna
