#pragma once

namespace nearmiss::editor {

/// Gives a new QApplication the editor's name, look and number handling.
void set_up_application();

}  // namespace nearmiss::editor
