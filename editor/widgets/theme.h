#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

#include "runtime/drawing/palette.h"

namespace nearmiss::editor {

/// Gives the whole application its dark look.
void apply_theme();

/// One of resources/icons, by its name without the extension.
QIcon themed_icon(const QString& name);

/// A patch of a colour of the viewport.
QIcon swatch_of(Colour colour);

/// For labels in pictures and on rulers.
QFont small_font();

QColor colour_of(Colour colour);

}  // namespace nearmiss::editor
