#pragma once

#include <span>
#include <string>

#include "runtime/road/scenery.h"

// An object's id says who placed it, and so whether generating again may remove it.

namespace nearmiss {

/// Of what lines a generated road.
inline constexpr std::string_view dressing_prefix = "roadside_";
/// Of what a prompt's road user comes out from behind. That actor's id follows.
inline constexpr std::string_view screen_prefix = "hiding_";

/// A key of `Scenario::plugin_data`. It marks a file from before scenery, whose OpenDRIVE map has objects
/// that were never read. That they are not among the scenery does not mean that the user has deleted them.
inline constexpr const char* unread_objects_key = "has_unread_objects";

/// Whether a prompt placed it, and the user has not changed it since.
inline bool is_generated(const SceneryObject& object) {
    return object.id.starts_with(dressing_prefix) || object.id.starts_with(screen_prefix);
}

/// The prefix, the kind, and a number above that of every such id, as in "parked_row2".
std::string free_scenery_id(std::span<const SceneryObject> scenery, SceneryKind kind,
                            std::string_view prefix = {});

}  // namespace nearmiss
