#pragma once

#include <QComboBox>

#include "runtime/plugin/host.h"

namespace nearmiss::editor {

/// Lists who can drive the ego. Each line's data is its `SimulateOptions::planner`.
QComboBox* driver_box(PluginHost& host);

/// The planner command that the user last typed and ran. It never comes from a file.
QString last_planner_command();
void remember_planner_command(const QString& command);

}  // namespace nearmiss::editor
