#pragma once

#include "model/studies/colour_role.h"

#include <QIcon>

namespace lacuna {

/// The shape of :/resources/icons/NAME.svg, in one colour. It follows the theme, and is sharp at any size.
QIcon themedIcon(const QString& name, ColourRole colour = ColourRole::Text);

} // namespace lacuna
