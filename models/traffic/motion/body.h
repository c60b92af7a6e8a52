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

    constexpr double curvature_at(double speed) const {
        return speed * speed * curvature > lateral ? lateral / (speed * speed) : curvature;
    }
};

constexpr bool goes_on_foot(ActorType type) {
    return type >= ActorType::pedestrian;
}

constexpr Limits limits_of(ActorType type) {
    if (goes_on_foot(type))
        return {.acceleration = 5, .braking = 7, .lateral = 5, .curvature = 3, .creep = 1};
    if (type == ActorType::bicycle || type == ActorType::motorbike) {
        const double acceleration = type == ActorType::bicycle ? 3 : 6;
        return {.acceleration = acceleration, .braking = 8, .lateral = 7, .curvature = 0.5, .creep = 2};
    }
    if (type == ActorType::truck || type == ActorType::bus) {
        return {.acceleration = 3, .braking = 8, .lateral = 6, .curvature = 0.2, .creep = 3};
    }
    return {.acceleration = 5, .braking = 9.5, .lateral = 8, .curvature = 0.25, .creep = 3};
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
NEARMISS_PORTABLE ActorState turned_round(ActorState state);

/// The share of the way from the action in effect to the one asked for that is covered in a frame.
inline constexpr double action_response = 0.5;

/// The body one frame later. It moves along its heading, and never starts to reverse.
NEARMISS_PORTABLE Body advanced(const Body& body, const Action& action, const Limits& limits);

}  // namespace nearmiss::traffic
