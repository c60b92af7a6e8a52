#pragma once

#include "editor/extension/tool.h"

// What a click answers to the session's pick. Both calls need one to be under way.

namespace nearmiss::editor {

struct PickTarget {
    std::string id;  ///< Of an actor or a light.
    Vec2 place;
};

/// Nothing where no actor or light is in reach.
std::optional<PickTarget> pick_target_at(const Session& session, const Pointer& pointer);

void draw_pick_target(Canvas& canvas, const Session& session, const Pointer& pointer);

}  // namespace nearmiss::editor
