#pragma once

#include "models/scene/layout/places.h"
#include "runtime/lanes/road_map.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::scene {

/// A request's event on a road.
struct Staged {
    std::vector<Part> parts;  ///< With what was assumed, and their actors.
    std::vector<Actor> actors;
    std::vector<SignalProgram> signals;  ///< Of the junction that it is about, if any.
    std::optional<Vec2> crossing_point;
    std::vector<std::string> assumed;
    std::vector<std::string> not_done;
    int failures = 0;  ///< Parts that the road has no room for.
    Story story;
};

/// Tries each way past the place for the ego, and takes the first on which the whole event can be laid out,
/// or else the best. The actors get ids that none of `others` has. Throws an `Error` if the place has no way
/// for the ego.
Staged staged(const Request& request, const RoadMap& map, const Place& place, double seconds, double grip,
              std::span<const Actor> others);

/// The last frame of an event in a rollout of `seconds`, unless it is asked to start late.
int last_frame_of_event(double seconds);

/// As far as a staged actor's motion is exact, which may be its start alone.
Track exact_track_of(const Story& story, const Actor& actor);

}  // namespace nearmiss::scene
