#pragma once

#include <QMainWindow>

#include "editor/session/session.h"

namespace nearmiss::editor {

/// Docks the timeline and the plugins' panels in their first places, each with an entry in `menu`. Returns
/// the actions of the panels.
QList<QAction*> add_docks(QMainWindow& window, Session& session, QWidget* timeline, QMenu& menu);

}  // namespace nearmiss::editor
