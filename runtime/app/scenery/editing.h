#pragma once

#include "runtime/road/road.h"

// The user's edits of scenery.

namespace nearmiss {

/// Puts the object in the place of the one with its id, or adds it if it has none. It is stood on the ground,
/// or as far above it as it was. One that a prompt placed becomes the user's, under a new id. Returns the id.
std::string put_scenery(RoadNetwork& network, SceneryObject object);

/// Null if there is none.
const SceneryObject* find_scenery(const RoadNetwork& network, std::string_view id);

/// The lowest object that comes within `reach` of the point, so that what stands under a tree can be picked.
const SceneryObject* scenery_at(const RoadNetwork& network, Vec2 point, double reach);

/// Moved by the transform.
SceneryObject moved(SceneryObject object, const Pose& new_from_old);

}  // namespace nearmiss
