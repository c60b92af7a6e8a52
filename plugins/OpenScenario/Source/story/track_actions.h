#pragma once

#include "plugins/OpenScenario/Source/story/export_context.h"

// Actions that make an entity do what the rollout's actor did.

namespace nearmiss::openscenario {

/// The frames of an actor's track from `first` to `last`.
struct Stretch {
    int first = 0;
    int last = 0;
    /// The entity is sure to be where the track begins. Otherwise the track starts wherever the entity is.
    bool is_fixed = false;
    std::string scale = "1";  ///< A field that multiplies the distances of one that is not fixed.
};

/// A `follow` action whose times count from the stretch's first frame. That may be the one before the track.
Clause follow_track(const ExportContext& context, const Actor& actor, const Stretch& stretch);
/// One that follows the way of the stretch, and then goes straight on, at whatever speed the entity has.
Clause follow_way(const ExportContext& context, const Actor& actor, const Stretch& stretch);
/// One that goes straight on from where the entity is, or straight back.
Clause follow_straight_line(const Actor& actor);

/// A `route` action through the junctions that the track passes, and straight on after it. Nothing if there
/// are none.
std::optional<Clause> route_of_track(const ExportContext& context, const Actor& actor);
story::Route roads_passed_by(const ExportContext& context, const Actor& actor);

}  // namespace nearmiss::openscenario
