#include "plugins/Osi/Fmu/traffic_update.h"

#include "runtime/core/error.h"

namespace nearmiss::osi {
namespace {

/// Below this, in m/s, motion has no direction to speak of.
constexpr double creeping = 1e-3;

Vec2 plane_of(const wire::Vector3d& vector) {
    return {vector.x(), vector.y()};
}

const wire::BaseMoving& ego_in(const wire::TrafficUpdate& update) {
    for (const wire::MovingObject& object : update.update()) {
        // No object has the id 0, which a model for a single vehicle may leave as it is.
        const std::uint64_t id = object.id().value();
        if (id == SensorViewWriter::host_id || (id == 0 && update.update_size() == 1)) return object.base();
    }
    throw Error("its TrafficUpdate has no update for the host vehicle, whose id is {}",
                SensorViewWriter::host_id);
}

/// A coordinate that is left out stays as it was.
std::optional<Vec2> position_in(const wire::BaseMoving& base, Vec2 before) {
    if (!base.has_position()) return std::nullopt;
    const wire::Vector3d& given = base.position();
    return Vec2{given.has_x() ? given.x() : before.x, given.has_y() ? given.y() : before.y};
}

/// Nothing if the update does not steer. `moved` is how far its position has changed.
std::optional<double> turn_in(const wire::BaseMoving& base, double heading, std::optional<Vec2> moved,
                              double seconds) {
    if (base.has_orientation()) return wrap_angle(base.orientation().yaw() - heading);
    if (base.has_orientation_rate()) return base.orientation_rate().yaw() * seconds;
    if (!moved) return std::nullopt;
    return dot(*moved, direction_of(heading)) > creeping * seconds ? wrap_angle(heading_of(*moved) - heading)
                                                                   : 0;
}

/// Negative if the update would have the ego reverse.
double speed_in(const wire::BaseMoving& base, const ActorState& before, std::optional<Vec2> moved,
                double seconds) {
    const Vec2 forward = direction_of(before.heading);
    const auto along = [&](Vec2 vector) { return std::copysign(norm(vector), dot(vector, forward)); };
    if (base.has_velocity()) return along(plane_of(base.velocity()));
    if (base.has_acceleration()) return before.speed + dot(plane_of(base.acceleration()), forward) * seconds;
    if (moved) return along(*moved) / seconds;
    throw Error("its TrafficUpdate has no position, velocity or acceleration for the host vehicle");
}

}  // namespace

void EgoUpdates::add(const wire::TrafficUpdate& update, double seconds) {
    const wire::BaseMoving& base = ego_in(update);
    const RoadUser before = ego_;
    const ActorState& was = before.state;
    const std::optional<Vec2> position = position_in(base, was.position);
    const std::optional<Vec2> moved = position ? std::optional(*position - was.position) : std::nullopt;
    const std::optional<double> turn = turn_in(base, was.heading, moved, seconds);
    const double speed = speed_in(base, was, moved, seconds);
    if (!std::isfinite(speed + turn.value_or(0) + norm(moved.value_or(Vec2()))))
        throw Error("it answered with what is not a number");

    const double metres = (was.speed + std::max(speed, 0.0)) / 2 * seconds;
    speed_change_ += speed - was.speed;
    is_placed_ &= position && speed > -creeping;
    if (turn) {
        // A yaw rate is one for the speed that the FMU was shown.
        const bool is_rate = !base.has_orientation() && base.has_orientation_rate();
        const double pace = is_rate ? was.speed : metres / seconds;
        curvature_seconds_ = curvature_seconds_.value_or(0) + (pace > creeping ? *turn / pace : 0);
    }
    const Vec2 reckoned = was.position + metres * direction_of(was.heading + turn.value_or(0) / 2);
    ego_ = RoadUser::of(*before.actor, {position.value_or(reckoned), was.z,
                                        wrap_angle(was.heading + turn.value_or(0)), std::max(speed, 0.0)});
    if (base.has_velocity() && speed > 0) ego_.velocity = plane_of(base.velocity());
    ego_.differentiate(before, seconds);
}

Decision EgoUpdates::decision() const {
    Decision decision{speed_change_ / frame_seconds};
    if (curvature_seconds_) decision.curvature = *curvature_seconds_ / frame_seconds;
    if (!is_placed_) return decision;
    decision.state = ego_.state;
    // Where the ego cannot be put there, pure pursuit steers it back to the FMU's line.
    constexpr double least_lookahead = 6, lookahead_seconds = 0.5;
    const double lookahead = std::max(least_lookahead, lookahead_seconds * start_.speed);
    const double course = start_.heading + wrap_angle(ego_.state.heading - start_.heading) / 2;
    const double aside = cross(direction_of(course), ego_.state.position - start_.position);
    decision.curvature = decision.curvature.value_or(0) + 2 * aside / (lookahead * lookahead);
    return decision;
}

}  // namespace nearmiss::osi
