#pragma once

#include <span>

#include "runtime/geometry/vector.h"

// Planar impact mechanics, after Brach, "Mechanical Impact Dynamics" (1991): an impact is one impulse at one
// point, and takes no time.

namespace nearmiss {

/// The speed of parting, as a share of the closing speed. Cars that crush have about this (Antonetti, SAE
/// 980552).
inline constexpr double restitution = 0.1;
/// The most that the impulse along the faces can be, as a share of that across them. An assumed value.
inline constexpr double contact_friction = 0.5;
/// The friction of locked wheels, or of a person on the ground, as a share of the road's grip. An assumed
/// value.
inline constexpr double sliding_friction = 0.7;

/// With no mass, it stands for what nothing can move.
struct RigidBody {
    double mass = 0;
    double inertia = 0;  ///< About the vertical through its centre.
    Vec2 centre;         ///< Of its mass.
    Vec2 velocity;
    double yaw_rate = 0;

    Vec2 velocity_at(Vec2 point) const { return velocity + yaw_rate * left_of(point - centre); }
    /// By how much an impulse at that point changes the point's velocity.
    Vec2 response_to(Vec2 impulse, Vec2 point) const;
    void apply(Vec2 impulse, Vec2 point);
};

/// The parts as one rigid body, with their momentum and their angular momentum.
RigidBody joined(std::span<const RigidBody> parts);

struct Impulse {
    Vec2 on_second;            ///< The first gets the opposite.
    double closing_speed = 0;  ///< Along the normal. Without any, there is no impulse.
    bool is_glancing = false;  ///< The faces go on sliding along each other.
};

/// `normal` points from the first body to the second.
Impulse impulse_between(const RigidBody& first, const RigidBody& second, Vec2 point, Vec2 normal);

/// Slides on `supports`, which carry equal shares of its weight, for that long or until it is at rest.
/// `deceleration` is that of a slide without spin. Returns the transform that takes its points to where they
/// end.
Pose slide(RigidBody& body, std::span<const Vec2> supports, double deceleration, double seconds);

}  // namespace nearmiss
