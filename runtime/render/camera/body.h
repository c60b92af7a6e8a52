#pragma once

#include <optional>

#include "runtime/geometry/lens.h"
#include "runtime/scenario/actor.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss {

class RoadMap;

/// An actor at a moment between frames, tilted with the road.
struct Body {
    const Actor* actor = nullptr;
    Pose3 pose;
    double speed = 0;
};

/// Nothing while the actor is absent.
std::optional<Body> body_at(double time, const Actor& actor, const Track& track, const RoadMap& map);

}  // namespace nearmiss
