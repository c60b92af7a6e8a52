#pragma once

#include "plugins/OpenScenario/Source/story/export_context.h"

namespace nearmiss::openscenario {

/// Both take a story from `standard_story`. This one appends to the <Actions> of <Init>.
void write_initial_actions(pugi::xml_node actions, const Story& story, const ClauseWriter& writer);

/// Appends the <Story>s. An event that is in no group gets a <ManeuverGroup> of its own.
void write_stories(pugi::xml_node storyboard, const Story& story, const ClauseWriter& writer,
                   ExportContext& context);

}  // namespace nearmiss::openscenario
