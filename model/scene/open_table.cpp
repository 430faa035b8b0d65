#include "model/scene/open_table.h"

#include "model/ratings/mention.h"
#include "model/scene/workspace.h"

namespace lacuna {

OpenedTable openTable(const Source& source, const ReadOptions& options, const Progress& progress) {
    if (isWorkspace(source.path)) {
        Scene scene = loadWorkspace(source.path, progress);
        scene.reading = options == ReadOptions() ? scene.reading : options;
        return {scene};
    }
    Import read = readRatings(source, options, progress);
    return {{.title = source.title(),
             .ratings = read.ratings,
             .precision = {decimalsFor(read.ratings)},
             .reading = read.alike},
            std::move(read.notes)};
}

} // namespace lacuna
