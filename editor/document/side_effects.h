#pragma once

#include <QStringList>

#include "runtime/scenario/scenario.h"

namespace nearmiss::editor {

/// What an edit did to the story that the user may not expect, in sentences: what went with deleted actors,
/// and the parameters that nothing uses any more.
QStringList side_effects_of(const Scenario& before, const Scenario& after);

/// The first few names in quotes, and the number of the others.
QString list_text(const std::vector<std::string>& names);

}  // namespace nearmiss::editor
