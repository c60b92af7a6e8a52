#pragma once

#include <memory>

#include "runtime/scenario/rollout.h"
#include "runtime/story/roads.h"

namespace nearmiss::story {

class Trajectory;

/// A time or a rate that is not reached, and unlike infinity can be calculated with.
inline constexpr double never = 1e12;

/// Where a place lies.
struct Spot {
    Pose pose;
    double z = 0;
    std::optional<RoadPlace> place;  ///< Unset without roads, and until it is needed for a world position.
    bool is_oriented = false;        ///< Its heading was given.
    double pitch = 0;
    bool has_z = false;
    double lift = 0;            ///< Above the road, which it keeps as it drives.
    bool is_on_ground = false;  ///< Its z is that of the road under it.
};

/// A velocity or an acceleration, in the world's axes.
struct Derivative {
    Vec2 level;
    double up = 0;
};

/// What the action `body` sets.
struct Body {
    Size size;
    Vec2 centre;  ///< Of its box, from the reference point.
    /// It does exactly what it is told, as under OpenSCENARIO's default controller. Otherwise vehicle.h
    /// applies.
    bool is_ideal = false;
    std::optional<double> cornering;
    double most_speed = max_speed;
    double most_acceleration = never;
    double most_braking = never;
    double axle_behind = 0;         ///< Of the reference point. An ideal body turns about that axle.
    bool turns_evenly = false;      ///< Between a polyline's vertices, and not only near them.
    std::optional<double> hitch;    ///< Ahead of the reference point.
    std::optional<double> coupler;  ///< Likewise.
};

/// The speeds that the bends ahead allow. It grows as the entity drives, so no place is looked at twice.
struct BendPreview {
    Roads::Travel end;
    Pose end_pose;
    double end_metres = 0;     ///< On the scale of `Entity::travelled`.
    std::vector<Vec2> speeds;  ///< x is on that scale too, and y the speed.
};

/// An actor while the story plays. Its spot is its reference point, heading the way that it travels.
struct Entity {
    std::string id;
    ActorType type = ActorType::car;
    ActorState start;
    Body body;
    int trailer = -1;
    int tow = -1;  ///< The vehicle that pulls it.

    bool is_present = false;
    bool is_awaited = false;  ///< Its first frame is still to come.
    bool has_left = false;
    bool has_crashed = false;  ///< It has had an impact, so no action moves it any more.
    bool was_placed = true;    ///< It has a position, even if it is absent.
    Spot spot;
    double speed = 0;
    double slip = 0;  ///< From its box's heading to that of its spot, before `yaw`.
    double yaw = 0;   ///< By which it has spun.
    Route route;
    bool goes_straight = false;
    /// The trajectory that it follows, and how far along.
    std::pair<std::shared_ptr<const Trajectory>, double> on_path;
    std::optional<BendPreview> bends;
    std::optional<double> speed_before_bend;
    Lamps lamps;

    // Who moves it. What the story does not own is the traffic model's, or the planner's.
    bool is_planned = false;
    bool owns_speed = false;
    bool owns_steering = false;
    bool is_shared = false;  ///< One of the two was left to the traffic model, and stays there.

    double acceleration = 0;       ///< Of its speed.
    Derivative measured_velocity;  ///< From its last two positions.
    Derivative measured_acceleration;
    double travelled = 0;
    double last_speed = 0;
    // For how many seconds it has been so. Unset while it is not.
    std::optional<double> standing_for;
    std::optional<double> at_end_for;
    std::optional<double> off_road_for;
    bool is_at_end = false;
    bool has_followed_path = false;

    // Of the step that is under way.
    Pose first_pose;
    double first_z = 0;
    double first_speed = 0;
    bool was_teleported = false;
    bool was_moved = false;  ///< By an action.

    bool is_owned() const { return owns_speed && owns_steering; }
    Box box() const {
        return {Pose{spot.pose.position, spot.pose.heading - slip + yaw} * Pose{body.centre},
                body.size.length, body.size.width};
    }
    Vec2 velocity() const { return speed * direction_of(spot.pose.heading); }
    /// How far it goes in this step. An ideal body has its new speed throughout, as in esmini.
    double metres_in(double seconds) const {
        return (body.is_ideal ? speed : (first_speed + speed) / 2) * seconds;
    }

    /// Puts it where something other than the story has moved it.
    void take_state(const ActorState& state) {
        spot = {.pose = state.pose() * Pose{-1 * body.centre}, .z = state.z, .is_on_ground = true};
        speed = state.speed;
        slip = yaw = 0;
    }
};

}  // namespace nearmiss::story
