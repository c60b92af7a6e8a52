#pragma once

#include <memory>

#include "models/traffic/loop/mind.h"
#include "models/traffic/policy.h"
#include "models/traffic/sketch/course.h"
#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rollout.h"

// From an actor and its direction to what the loop reads.

namespace nearmiss::traffic {

Role role_of(const RoadView& map, const Actor& actor, std::uint64_t seed, const Policy& policy);

std::optional<Modality> modality_of(const Direction& direction);

/// Keeps what a mind's `course` or `script` refers to.
struct Orders {
    std::shared_ptr<const Course> course;
    std::shared_ptr<const Track> script;
    bool lacks_grip = false;  ///< The script is not the manoeuvre, which the road does not allow.
};

/// For an actor that is in `state` at the frame in which its direction, or its lead-in, begins.
Orders begin_direction(const RoadMap& map, Mind& mind, Actor actor, const Role& role, const ActorState& state,
                       int frame, const Policy& policy);

/// What is in `Frame::memory`, by slot.
struct Memory {
    std::vector<Mind> minds;
    std::vector<Orders> orders;

    explicit Memory(int slots) : minds(slots), orders(slots) {}
};

}  // namespace nearmiss::traffic
