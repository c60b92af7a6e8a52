#pragma once

#include <QComboBox>
#include <functional>

#include "runtime/scenario/actor.h"

namespace nearmiss::editor {

/// Every actor type, in the order of the enumeration. It calls `on_choice` when the user picks one.
QComboBox* type_choice(const QString& name, std::function<void(ActorType)> on_choice);

}  // namespace nearmiss::editor
