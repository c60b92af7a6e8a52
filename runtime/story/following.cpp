#include <memory>

#include "runtime/core/phrase.h"
#include "runtime/story/motion.h"
#include "runtime/story/trajectory.h"

// The action `follow`.

namespace nearmiss::story {
namespace {

using Path = std::shared_ptr<const Trajectory>;

void put(Entity& entity, Spot spot, const World& world) {
    // The stepper puts any other on the road's surface, which is quicker.
    if (!entity.body.is_ideal)
        spot.z = entity.spot.z;
    else if (!spot.has_z && world.travel_of(spot, entity.route))
        spot.z = spot.lift + world.roads->z_of(*spot.place);
    entity.spot = spot;
    entity.was_moved = true;
}

Motion timed(const Path& path, double start, const Term& action, World& world) {
    const double scale = std::max(action.number("time_scale"), 1e-6), offset = action.number("time_offset");
    if (scale != 1 || offset != 0)
        world.notes.assumed(
            phrase("A trajectory's times are multiplied by its scale, and its offset is added. "
                   "esmini divides and subtracts: {}."),
            action.place());
    const bool is_relative = action.text("timing") == "relative";
    if (is_relative && path->start_time() > frame_seconds)
        world.notes.assumed(
            phrase("A trajectory's relative times do not begin at 0, so its entity waits at the "
                   "first vertex. esmini sets off at once: {}."),
            action.place());
    // The time that it would take to reach `start` is left out.
    const double skipped = start > 0 ? path->time_at(start) - path->start_time() : 0;
    const double origin = offset + (is_relative ? world.time() : 0) - skipped * scale;
    const auto step = [path, origin, scale](Entity& entity, World& present, double seconds) {
        const double now = (present.time() + seconds - origin) / scale, span = frame_seconds / scale;
        const double time = std::min(now, path->end_time());
        Spot spot = path->spot_at_time(time);
        entity.on_path = {now < path->end_time() ? path : nullptr, path->s_at(time)};
        // Over the frames on both sides, or the one that there is.
        const double from = path->s_at(time) == 0 ? time : std::max(time - span, path->start_time()),
                     to = time + span > path->end_time() + 1e-9 ? time : time + span;
        const Vec2 moved = path->spot_at_time(to).pose.position - path->spot_at_time(from).pose.position;
        if (to > from)
            entity.speed = std::copysign(norm(moved), dot(moved, direction_of(spot.pose.heading)) + 1e-9) /
                           ((to - from) * scale);
        // It drives on for the rest of the step.
        spot.pose = spot.pose * Pose{{entity.speed * std::min((now - time) * scale, seconds), 0}};
        put(entity, spot, present);
        return now >= path->end_time() - 1e-9;
    };
    return {.sets_speed = true, .steers = true, .step = step, .is_timed = true};
}

}  // namespace

Motion path_motion(const Path& path, double start, const Entity& entity) {
    // One that is in reverse backs along the line. Only from a later start can it drive towards the first
    // point.
    const Spot first = path->spot_at(start);
    const bool faces_back = first.is_oriented && (start > 0 || entity.speed == 0)
                                ? std::cos(first.pose.heading - path->course_at(start).heading) < -1e-6
                                : entity.speed < 0;
    const auto step = [path, faces_back, s = start](Entity& own, World& world, double seconds) mutable {
        const double metres = (faces_back ? -1 : 1) * own.metres_in(seconds);
        s += metres;
        const bool loops = path->is_closed() && path->length() > 0;
        if (loops && s >= path->length())
            world.notes.assumed(
                phrase("These go round their closed trajectories again, which esmini does not: {}."), own.id);
        if (loops) s -= path->length() * std::floor(s / path->length());
        Spot spot = path->spot_at(s);
        spot.pose.position = path->course_at(s) * Vec2{s - std::clamp(s, 0.0, path->length()), 0};
        if (faces_back && !spot.is_oriented) spot.pose.heading += pi;
        put(own, spot, world);
        const bool is_done = !loops && (s < 0 || (s >= path->length() && metres >= 0));
        own.on_path = {is_done ? nullptr : path, s};
        return is_done;
    };
    return {.steers = true, .step = step, .is_endless = path->is_closed()};
}

Motion trajectory_motion(const Term& action, Entity& entity, World& world) {
    const auto path = std::make_shared<const Trajectory>(
        action.at("path"), world, entity.spot.pose, entity.body.turns_evenly || action.flag("turns_evenly"));
    const double start = std::clamp(action.number("skip"), 0.0, path->length());
    bool is_timed = action.text("timing") != "none";
    if (is_timed && path->end_time() == path->start_time() && path->length() > 0) {
        world.notes.assumed(
            phrase("A trajectory has a <Timing> but no times, and is followed at the entity's own "
                   "speed: {}."),
            action.place());
        is_timed = false;
    }
    Motion motion = is_timed ? timed(path, start, action, world) : path_motion(path, start, entity);
    entity.on_path = {path, start};
    entity.goes_straight = false;
    entity.is_present = !entity.is_awaited;
    entity.has_followed_path = entity.was_placed = entity.was_teleported = true;
    return motion;
}

}  // namespace nearmiss::story
