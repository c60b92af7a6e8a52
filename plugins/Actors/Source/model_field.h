#pragma once

#include <QWidget>

#include "editor/session/session.h"

namespace nearmiss::editor {

/// Chooses the glTF file that the 3D view shows for the selected actors.
QWidget* model_field(Session& session);

}  // namespace nearmiss::editor
