#pragma once

#include <optional>

#include "runtime/geometry/polyline.h"
#include "runtime/scenario/actor.h"

namespace nearmiss {

/// Moves one vehicle forwards within the friction circle, turning it about its rear axle. Its centre stays
/// exactly on the route until it is steered, or the grip or the steering rate does not suffice. From then on
/// it steers back to the route by pure pursuit.
class RouteFollower {
public:
    /// The actor is at the start of the route. `max_steering_rate` is that of its front wheels, in rad/s.
    RouteFollower(Polyline route, const Actor& actor, double grip,
                  std::optional<double> max_steering_rate = {});

    const Polyline& route() const { return route_; }
    /// Where the actor's centre is on the route.
    double along() const { return along_; }

    /// The state one frame later. `steering` is the curvature of the rear axle's path.
    ActorState next(ActorState state, double acceleration, std::optional<double> steering);
    /// `wanted`, at the height of `state`, if a vehicle can get there in one frame. Otherwise nothing
    /// changes.
    std::optional<ActorState> place(const ActorState& state, ActorState wanted, double most_acceleration);

private:
    // Each gives a curvature for the path of the centre.
    double route_curvature(double speed) const;
    double pursuit_curvature(const Pose& course, double speed) const;
    double steered_curvature(double steering, double metres) const;
    /// The steering that the wheels reach in this frame. Nothing if they keep up with the route.
    std::optional<double> within_steering_rate(std::optional<double> steering, const Pose& course,
                                               double speed);

    Polyline route_;
    double rear_axle_;
    double grip_;
    std::optional<double> max_steering_rate_;
    std::optional<double> wheel_angle_;  ///< Kept only under a limit, and from the first frame on.
    double along_ = 0;
    double slip_ = 0;
    bool is_on_route_ = true;
};

}  // namespace nearmiss
