#pragma once

#include <functional>

#include "runtime/story/world.h"

// What an action does to one entity, step by step.

namespace nearmiss::story {

struct Motion {
    /// A new motion stops the entity's others that control the same.
    bool sets_speed = false;
    bool steers = false;
    /// Advances by so many seconds, which may be 0, and returns whether it is done. Empty if it was at once.
    /// It is copied with the world, so it refers to other entities by index.
    std::function<bool(Entity& entity, World& world, double seconds)> step;
    bool is_timed = false;  ///< It ends at a time that the story names.
    bool is_endless = false;
};

/// How a value goes from one to another.
class Transition {
public:
    enum class Shape { step, linear, cubic, sinusoidal };

    Transition(Shape shape, double span) : shape_(shape), span_(span) {}
    /// By the action's `shape` and its `time`, `distance` or `rate`. The value is to change by `change`.
    Transition(const Term& action, double change);

    static Shape shape_of(const Term& action);

    /// The share of the change that is made, after this much more time and way.
    double advance(double seconds, double metres);
    /// These make it last long enough that a change by `change` is never faster than `rate`, or that its rate
    /// never changes faster than `acceleration` at the speed `speed`. They return whether they had to.
    bool keep_within(double change, double rate);
    bool keep_smooth(double change, double acceleration, double speed);
    /// The highest rate of a change by `change`. 0 unless it goes by time.
    double peak_rate(double change) const;
    bool is_done() const { return shape_ == Shape::step || done_ >= span_ - 1e-9; }

private:
    double steepest() const;
    bool last_at_least(double span);

    Shape shape_;
    double span_;
    bool is_by_distance_ = false;
    double done_ = 0;
};

/// An action's `max_` fields. Accelerations and jerks are positive.
struct Limits {
    explicit Limits(const Term& action);

    double speed = never;
    double acceleration = never;
    double braking = never;
    double rising_jerk = never;
    double falling_jerk = never;

    /// The acceleration for the next step that is as near to `wanted` as the limits allow.
    double next_acceleration(double present, double wanted, double seconds) const;
};

/// The acceleration with which an entity closes a gap in a distance action. OpenSCENARIO leaves that open.
/// This is a critically damped spring, as stiff for the `limit` on acceleration as esmini's.
double spring_acceleration(double gap, double speed_difference, double limit);

Motion speed_motion(const Term& action, Entity& entity, World& world);
Motion speed_profile_motion(const Term& action, Entity& entity, World& world);
Motion distance_motion(const Term& action, Entity& entity, World& world);
Motion synchronised_motion(const Term& action, Entity& entity, World& world);

Motion lane_change_motion(const Term& action, Entity& entity, World& world);
Motion lane_offset_motion(const Term& action, Entity& entity, World& world);
Motion lateral_distance_motion(const Term& action, Entity& entity, World& world);
Motion trajectory_motion(const Term& action, Entity& entity, World& world);
/// Along `path` from `start`, at the entity's own speed.
Motion path_motion(const std::shared_ptr<const Trajectory>& path, double start, const Entity& entity);

}  // namespace nearmiss::story
