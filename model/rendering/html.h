#pragma once

#include "model/rendering/article.h"

namespace lacuna {

/// A whole page that needs no script, font or network.
QString toHtml(const Article& article);

/// The same round a body that is HTML already. Each printed page has the title at its foot.
QString htmlPage(const QString& title, const QString& body, const QString& moreStyle = {});

/// For such a body.
QString htmlOf(const Block& block);
QString htmlOf(const Article& article);

/// For a site that drops style sheets: mathematics is one line of text, and tables are ruled.
QString toPlainHtml(const Article& article);

/// Shows as exactly this text, in an element or a quoted attribute.
QString htmlText(const QString& text);

} // namespace lacuna
