#pragma once

#include "runtime/scenario/actor.h"

namespace nearmiss::traffic {

/// What tyres or legs allow, in m/s² and 1/m.
struct Limits {
    double acceleration = 0;
    double braking = 0;  ///< Also the limit of braking and cornering together.
    double lateral = 0;
    double curvature = 0;
    /// A typical manoeuvring speed. Below it, steering looks as far ahead as it would at this speed.
    double creep = 0;

    double curvature_at(double speed) const;
};

Limits limits_of(ActorType type);

constexpr bool goes_on_foot(ActorType type) {
    return type >= ActorType::pedestrian;
}

struct Action {
    double acceleration = 0;
    double curvature = 0;
};

/// A state, with the acceleration and curvature that are in effect.
struct Body {
    ActorState state;
    Action effect;
};

/// The same box and velocity, facing the other way: to the model, reversing is driving forwards.
ActorState turned_round(ActorState state);

/// The share of the way from the action in effect to the one asked for that is covered in a frame.
inline constexpr double action_response = 0.5;

/// The body one frame later. It moves along its heading, and never starts to reverse.
Body advanced(const Body& body, const Action& action, const Limits& limits);

}  // namespace nearmiss::traffic
