#pragma once

#include <QComboBox>
#include <functional>

#include "runtime/drawing/palette.h"

namespace nearmiss::editor {

/// A patch of the colour that an actor has in the viewport.
QIcon swatch_of(Colour colour);

/// Every actor type, in the order of the enumeration. It calls `on_choice` when the user picks one.
QComboBox* type_choice(const QString& name, std::function<void(ActorType)> on_choice);

}  // namespace nearmiss::editor
