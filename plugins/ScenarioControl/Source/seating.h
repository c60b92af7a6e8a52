#pragma once

#include <optional>
#include <vector>

#include "models/scene/layout/route.h"

namespace nearmiss::scene {

/// An actor that has been snapped to the road.
struct Seated {
    Actor actor;
    std::optional<LanePoint> on_lane;  ///< For those on wheels.
};

/// A sampled actor moved to the nearest lane that runs its way, or to the pavement or verge, and then by
/// `shift` metres along it. Nothing if no such spot is near.
std::optional<Seated> snapped(const LaneGraph& graph, const Actor& sampled, double shift = 0);

/// Whether the two leave each other a gap, and do not block each other's way out of a junction.
bool leave_room(const LaneGraph& graph, const Seated& a, const Seated& b);

}  // namespace nearmiss::scene
