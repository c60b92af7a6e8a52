#pragma once

#include "plugins/OpenScenario/Source/story/export_context.h"

namespace nearmiss::openscenario {

/// The parameter that names the controller of a test's ego.
inline constexpr std::string_view ego_controller_parameter = "ego_controller";

/// The context's story, in clauses that a `ClauseWriter` of its version can write. Each actor has one initial
/// event, which begins with a `body` of the model "openscenario".
Story standard_story(ExportContext& context);

}  // namespace nearmiss::openscenario
