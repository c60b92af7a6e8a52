#pragma once

#include "models/traffic/sentence/sentence_state.h"

// The backbones follow a route, so the way that a sentence names is laid out here, by geometry.

namespace nearmiss::traffic {

/// A heading that differs from the aim by less meets it.
inline constexpr double near_aim = pi / 3.5;

/// The ring of a roundabout counts too.
bool is_at_junction(const RoadMap& map, int lane);

/// The heading with which the agent is to leave the junction ahead. None for a way that is not about forks.
std::optional<double> aim_for(Way way, const RoadMap& map, const Agent& agent);

/// To a lane from which the aim can be reached, if the agent's own is not one.
LaneChange lane_change_towards(double aim, const RoadMap& map, const Agent& agent);

/// `state` faces the way that the actor moves. Where the sentence does not choose at a fork, it goes straight
/// on.
Route route_on(const SentenceState& sentence, const RoadMap& map, ActorType type, const ActorState& state,
               std::optional<Anchor> anchor);

}  // namespace nearmiss::traffic
