#pragma once

#include "runtime/app/scenery/clear_zones.h"
#include "runtime/lanes/roadside.h"

namespace nearmiss {

/// An object of the kind that hides the actor from the ego for as long as can be before they meet. It stands
/// clear of the tracks and the carriageway of `zones`, and on a pavement only if nothing beyond that would
/// do. Nothing if no place hides the actor. It has no id.
std::optional<SceneryObject> screen_for(SceneryKind kind, const Scenario& scenario, const Track& ego,
                                        const Track& actor, const ClearZones& zones,
                                        const Roadside& roadside);

}  // namespace nearmiss
