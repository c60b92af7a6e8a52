#pragma once

#include "editor/session/session.h"

class QMenu;

namespace nearmiss::editor {

/// Applies the theme and the language that were last chosen.
void apply_preferences();

/// The choices of speed unit, theme and language, which are remembered.
void add_preferences(QMenu& menu, Session& session);

}  // namespace nearmiss::editor
