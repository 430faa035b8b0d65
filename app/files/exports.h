#pragma once

#include "model/scene/scene.h"
#include "model/studies/study_cache.h"

namespace lacuna {

/// One kind of file that the window can write.
struct TableExport {
    /// Ends the suggested file name.
    QString name;
    QString label;
    std::function<void(const QString& path, const Scene&, StudyCache&, const Progress&)> write;
    /// It comes from a predictor, which interactions have none of.
    bool needsRatings = false;
    QString suffix = "csv";
};

const std::vector<TableExport>& allTableExports();

} // namespace lacuna
