#pragma once

#include "runtime/lanes/road_view.h"
#include "runtime/sim/footprint.h"

// What happens to an actor between frames, whoever drives it.

namespace nearmiss {

NEARMISS_PORTABLE inline ActorState on_entry(const RoadView& map, ActorState start) {
    // A starting height that is nearer than this to the road's is kept as it was given.
    constexpr double height_tolerance = 0.3;
    const auto place = map.lane_under(start);
    if (place && std::abs(place->z - start.z) > height_tolerance) start.z = place->z;
    return start;
}

/// Puts an actor that has moved on the road's surface. False if it has left the map.
NEARMISS_PORTABLE inline bool follow_road(const RoadView& map, Vec2 before, bool is_directed,
                                          ActorState& state) {
    const double stride = distance(before, state.position);
    if (stride == 0) return true;
    const auto place = map.lane_under(state);
    if (place && on_one_level(place->z, state.z)) state.z = place->z;
    if (is_directed) return true;
    if (stride <= kernels::road_reach) return !map.past_edge(state, place);
    // A fast actor can cross the whole reach of the look-up in one frame.
    ActorState probe = state;
    probe.position = lerp(before, state.position, kernels::road_reach / stride);
    return !map.past_edge(probe);
}

}  // namespace nearmiss
