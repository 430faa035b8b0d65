#pragma once

#include "model/core/progress.h"
#include "model/rendering/article.h"

#include <QFont>

namespace lacuna {

/// The article on A4 pages that bear its title and their number, dark on white whatever the theme. Any thread
/// may call it.
QByteArray toPdf(const Article& article, const QFont& font, const Progress& progress = {});

} // namespace lacuna
