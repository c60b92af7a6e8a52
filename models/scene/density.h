#pragma once

#include <span>

#include "models/scene/facts.h"
#include "models/scene/scene.h"

namespace nearmiss::scene {

/// Motor vehicles, not counting the ego, for each 100 m of lane.
inline constexpr double most_for_sparse = 1.5;
inline constexpr double most_for_moderate = 3.2;
/// Dense traffic is a jam below this mean speed.
inline constexpr double jam_speed = 3.5;

struct TrafficMeasure {
    int vehicles = 0;
    double per_100_m = 0;
    double mean_speed = 0;
    Facts facts;  ///< The density and the kinds of actor.
};

/// The density within `scene_radius` of `centre`, and the kinds among all the actors.
TrafficMeasure measure_traffic(const LaneGraph& graph, std::span<const Actor> actors, Vec2 centre = {});

}  // namespace nearmiss::scene
