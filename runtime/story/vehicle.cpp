#include "runtime/story/vehicle.h"

#include "runtime/core/phrase.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/rear_axle.h"

namespace nearmiss::story {
namespace {

/// In m/s², on a dry road. Both are comfortable rates.
constexpr double braking_for_bend = 2.5;
constexpr double acceleration_after_bend = 2;

Pose course_of(const Roads::Travel& travel, const Roads& roads) {
    return roads.pose_of(travel.place) * Pose{{}, travel.along ? 0 : pi};
}

void extend_preview(BendPreview& preview, const Entity& entity, const Roads& roads, double metres,
                    double cornering) {
    constexpr double spacing = 3;
    while (preview.end_metres < entity.travelled + metres && !preview.end.is_at_end) {
        preview.end = roads.travel(preview.end, spacing, entity.route);
        const Pose pose = course_of(preview.end, roads);
        const double step = std::max(distance(pose.position, preview.end_pose.position), spacing / 5);
        const double curvature = std::abs(wrap_angle(pose.heading - preview.end_pose.heading)) / step;
        if (curvature * max_speed * max_speed > cornering)
            preview.speeds.push_back({preview.end_metres, std::sqrt(cornering / curvature)});
        preview.end_pose = pose;
        preview.end_metres += step;
    }
    // A speed holds until the next sample.
    std::erase_if(preview.speeds, [&](Vec2 speed) { return speed.x < entity.travelled - spacing; });
}

double speed_for_bends(Entity& entity, World& world, double wanted, double seconds) {
    const auto here = entity.bends ? std::nullopt : world.travel_of(entity.spot, entity.route);
    if (here) entity.bends = BendPreview{*here, course_of(*here, *world.roads), entity.travelled};
    if (!entity.bends) return never;
    const double traction = traction_for(world.grip);
    // One that was not told to corner gently brakes late.
    const double braking = entity.body.cornering ? rate_for_grip(braking_for_bend, world.grip) : traction / 2;
    const double ahead = wanted * seconds;
    extend_preview(*entity.bends, entity, *world.roads, ahead + wanted * wanted / (2 * braking),
                   std::min(entity.body.cornering.value_or(never), cornering_share * traction));
    double least = never;
    for (const auto [metres, speed] : entity.bends->speeds)
        least =
            std::min(least, speed * speed + 2 * braking * std::max(metres - entity.travelled - ahead, 0.0));
    // One that is told to corner gently has done so before the first frame too.
    return seconds == 0 ? std::sqrt(least)
                        : std::max(std::sqrt(least), entity.first_speed - traction * seconds);
}

}  // namespace

void settle_on_course(Entity& entity, World& world) {
    constexpr double widest_for_vehicle = pi / 6, widest_otherwise = pi / 36;
    constexpr double furthest_from_lane = 10;
    entity.bends.reset();
    entity.speed_before_bend.reset();
    if (entity.body.is_ideal) return;
    const auto here = world.travel_of(entity.spot, entity.route);
    entity.goes_straight = true;
    if (!here) return;
    const Pose course = course_of(*here, *world.roads);
    const double angle = wrap_angle(course.heading - entity.spot.pose.heading);
    const bool drives = is_vehicle(entity.type) && !world.roads->is_off_road(here->place);
    // Beyond the end of a road, the nearest place on it is elsewhere.
    constexpr double same_place = 0.1;
    if (std::abs(angle) > (drives ? widest_for_vehicle : widest_otherwise) ||
        std::abs(here->place.offset) > furthest_from_lane ||
        distance(course.position, entity.spot.pose.position) > same_place)
        return;
    entity.goes_straight = false;
    entity.spot.pose.heading = course.heading;
    entity.slip += angle;
}

double within_friction_circle(const Entity& entity, double grip, double seconds) {
    // So that a change of speed always ends.
    constexpr double least_share = 0.2;
    if (grip >= 1 || !is_vehicle(entity.type)) return entity.speed;
    const double traction = traction_for(grip);
    const double lateral = rotated(entity.measured_acceleration.level, -entity.spot.pose.heading).y;
    const double left =
        std::sqrt(std::max(traction * traction - lateral * lateral, std::pow(least_share * traction, 2)));
    constexpr double rounding = 1e-3;
    const double most = (left + rounding) * seconds;
    return std::clamp(entity.speed, entity.first_speed - most, entity.first_speed + most);
}

void slow_for_bends(Entity& entity, World& world, bool is_told, double seconds) {
    const double wanted = is_told ? entity.speed : entity.speed_before_bend.value_or(entity.speed);
    const bool follows_lane =
        is_vehicle(entity.type) && !entity.goes_straight && !entity.on_path.first && wanted > 0;
    double allowed = follows_lane ? speed_for_bends(entity, world, wanted, seconds) : never;
    if (!follows_lane) entity.bends.reset();
    if (entity.speed_before_bend && seconds > 0)
        allowed = std::min(allowed,
                           entity.first_speed + rate_for_grip(acceleration_after_bend, world.grip) * seconds);
    entity.speed = std::min(wanted, allowed);
    entity.speed_before_bend = allowed < wanted ? std::optional(wanted) : std::nullopt;
    if (allowed < wanted && !entity.body.cornering)
        world.notes.not_done(phrase("These slow down for a bend, since their tyres would not hold: {}."),
                             entity.id);
}

void turn_body(Entity& entity) {
    if (entity.was_teleported) return;
    if (entity.body.is_ideal) {
        // A reference point ahead of the rear axle leads, and the axle trails after it.
        const double behind = entity.body.axle_behind;
        if (behind != 0)
            entity.spot.pose.heading =
                heading_of((1 / behind) * (entity.spot.pose.position - entity.first_pose * Vec2{-behind, 0}));
        return;
    }
    const double metres = distance(entity.first_pose.position, entity.spot.pose.position);
    const double turn = wrap_angle(entity.spot.pose.heading - entity.first_pose.heading);
    // In reverse the model is unstable, so the box follows the course.
    if (metres == 0)
        entity.slip += turn;
    else
        entity.slip = entity.spot.is_oriented ? 0
                                              : slip_after(entity.slip, entity.speed < 0 ? 0 : turn, metres,
                                                           rear_axle_of(entity.type, entity.body.size));
}

}  // namespace nearmiss::story
