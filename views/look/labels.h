#pragma once

#include "views/look/theme.h"

#include <QLabel>

namespace lacuna {

/// A label that never reads its text as markup, and follows the theme and the type size.
QLabel* plainLabel(const QString& text = {}, TextRole role = TextRole::Body,
                   ColourRole colour = ColourRole::Text);

/// As plainLabel, wrapped. Even one very long word cannot force its parent wider.
QLabel* paragraphLabel(const QString& text = {}, TextRole role = TextRole::Body,
                       ColourRole colour = ColourRole::Text);

/// A small, muted paragraph.
QLabel* captionLabel(const QString& text = {});

/// Tooltip markup that shows exactly this text, line breaks included.
QString plainTooltip(const QString& text);

/// For a button, tab or menu, where a lone & would mark a shortcut.
QString withoutMnemonic(QString text);

} // namespace lacuna
