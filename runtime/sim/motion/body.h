#pragma once

#include "runtime/scenario/actor.h"
#include "runtime/scenario/grip.h"

namespace nearmiss::traffic {

/// What tyres or legs allow on a dry road, in m/s² and 1/m.
struct Limits {
    double acceleration = 0;
    double braking = 0;  ///< Also the limit of braking and cornering together.
    double lateral = 0;
    double curvature = 0;
    /// A typical manoeuvring speed. Below it, steering looks as far ahead as it would at this speed.
    double creep = 0;
    /// Of the road. It leaves the values above alone, because they are also the scale of the tokens.
    double grip = 1;
    /// Metres behind the centre. Negative for a vehicle that reverses, whose axle leads.
    double rear_axle = 0;

    /// The most that braking and cornering add up to on this road.
    constexpr double traction() const { return braking < traction_for(grip) ? braking : traction_for(grip); }
    /// What a driver uses on this road in place of `dry_rate`.
    constexpr double usable(double dry_rate) const { return rate_for_grip(dry_rate, grip); }

    constexpr double curvature_at(double speed) const {
        return speed * speed * curvature > lateral ? lateral / (speed * speed) : curvature;
    }
};

constexpr bool goes_on_foot(ActorType type) {
    return !is_vehicle(type);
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

constexpr Limits limits_of(ActorType type, double grip, double rear_axle = 0) {
    Limits limits = limits_of(type);
    limits.grip = grip;
    limits.rear_axle = rear_axle;
    return limits;
}

struct Action {
    double acceleration = 0;
    double curvature = 0;
};

/// A state, with the acceleration and curvature that are in effect.
struct Body {
    ActorState state;  ///< Its heading is the course of the centre, which is what the models steer.
    Action effect;
    double slip = 0;  ///< How far that is to the left of where the box points.

    NEARMISS_PORTABLE Pose box_pose() const { return {state.position, wrap_angle(state.heading - slip)}; }
};

/// The same box and velocity, facing the other way: to the model, reversing is driving forwards.
NEARMISS_PORTABLE ActorState turned_round(ActorState state);

/// The share of the way from the action in effect to the one asked for that is covered in a frame.
inline constexpr double action_response = 0.5;

/// The body one frame later. It turns about its rear axle, and never starts to reverse.
NEARMISS_PORTABLE Body advanced(const Body& body, const Action& action, const Limits& limits);

}  // namespace nearmiss::traffic
