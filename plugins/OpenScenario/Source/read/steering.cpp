#include <memory>

#include "plugins/OpenScenario/Source/read/motion.h"
#include "plugins/OpenScenario/Source/read/trajectory.h"

namespace nearmiss::openscenario {
namespace {

/// Moves the entity from where it is to `goal` metres beside the middle of `lane`.
Motion sideways(Entity& entity, World& world, int lane, double goal,
                const std::function<Transition(double change)>& transition_for) {
    const Roads::Travel start = world.travel_of(entity.spot).value();
    entity.spot.place = world.roads.from_lane(start.place, lane);
    entity.on_path = {};
    // Offsets are to the entity's left, since it may drive onto a road that runs the other way.
    const double way = start.along ? 1 : -1, from = way * entity.spot.place->offset, to = way * goal;
    const auto step = [&entity, &world, from, to, along = start.along,
                       transition = transition_for(to - from)](double seconds) mutable {
        if (!world.travel_of(entity.spot)) return true;
        const double metres = entity.speed * seconds;
        const double offset = std::lerp(from, to, transition.advance(seconds, metres));
        const double aside = offset - (along ? 1 : -1) * entity.spot.place->offset;
        const double ahead = std::abs(aside) < std::abs(metres)
                                 ? std::copysign(std::sqrt(metres * metres - aside * aside), metres)
                                 : metres;
        Roads::Travel travel = world.roads.travel(
            {*entity.spot.place, along}, ahead * world.roads.stretch_at(*entity.spot.place), entity.route);
        along = travel.along;
        travel.place.offset = (along ? 1 : -1) * offset;
        entity.spot = world.spot_at(
            travel.place,
            (along ? 0 : pi) + (transition.is_done() || ahead == 0 ? 0 : std::atan(aside / ahead)));
        entity.was_moved = true;
        return transition.is_done();
    };
    return {false, true, step};
}

/// The lane that holds it, which is not the one that it follows once its offset is large.
RoadPlace lane_under(Entity& entity, const World& world) {
    const RoadPlace place = world.travel_of(entity.spot).value().place;
    return world.roads.at(place.road, place.s, world.roads.t_of(place));
}

}  // namespace

Motion lane_change_motion(const Element& action, Entity& entity, World& world) {
    const Element& target = action.at("LaneChangeTarget").choice();
    if (!world.travel_of(entity.spot)) return {};
    int lane = target.integer("value");
    if (target.name == "RelativeTargetLane") {
        Entity& other = world.entity(target);
        const int own = lane_under(other, world).lane;
        lane = lane_beside(own, world.travel_of(other.spot)->along ? lane : -lane);
    }
    return sideways(entity, world, lane, action.number("targetLaneOffset", 0),
                    [&](double change) { return Transition(action.at("LaneChangeActionDynamics"), change); });
}

Motion lane_offset_motion(const Element& action, Entity& entity, World& world) {
    const Element& target = action.at("LaneOffsetTarget").choice();
    const Element& dynamics = action.at("LaneOffsetActionDynamics");
    if (!world.travel_of(entity.spot)) return {};
    const RoadPlace own = *entity.spot.place;
    double goal = target.number("value");
    if (target.name == "RelativeTargetLaneOffset")
        goal += world.roads.t_of(lane_under(world.entity(target), world)) -
                world.roads.t_of({own.road, own.s, own.lane});
    return sideways(entity, world, own.lane, goal, [&](double change) {
        const Transition::Shape shape = Transition::shape_of(dynamics);
        const double peak = shape == Transition::Shape::cubic        ? 6
                            : shape == Transition::Shape::sinusoidal ? pi * pi / 2
                                                                     : 4;
        return Transition(shape, std::sqrt(peak * std::abs(change) /
                                           std::max(dynamics.number("maxLateralAcc", 1e6), 1e-6)));
    });
}

Motion trajectory_motion(const Element& action, Entity& entity, World& world) {
    const Element* reference = action.find("TrajectoryRef");
    const auto path = std::make_shared<const Trajectory>(
        reference ? reference->choice() : action.at("Trajectory"), world, entity.spot.pose);
    const Element* timing = action.at("TimeReference").find("Timing");
    entity.is_present = true;
    const auto put = [&entity, &world](Spot spot) {
        if (!spot.has_z && world.travel_of(spot, entity.route)) spot.z = world.roads.z_of(*spot.place);
        entity.spot = spot;
        entity.was_moved = true;
    };
    if (!timing) {
        // One that reverses along it still faces the other way.
        const auto step = [&entity, path, put, way = 1,
                           s = action.number("initialDistanceOffset", 0)](double seconds) mutable {
            s += std::abs(entity.speed) * seconds;
            Spot spot = path->spot_at(s);
            spot.pose.position = path->course_at(s) * Vec2{std::max(s - path->length(), 0.0), 0};
            if (entity.speed != 0) way = entity.speed < 0 ? -1 : 1;
            if (way < 0 && !spot.is_oriented) spot.pose.heading += pi;
            put(spot);
            entity.on_path = {s < path->length() ? path : nullptr, s};
            return s >= path->length();
        };
        return {false, true, step};
    }
    const double origin = timing->number("offset", 0) +
                          (timing->text("domainAbsoluteRelative", "") == "relative" ? world.time : 0);
    const double scale = std::max(timing->number("scale", 1), 1e-6);
    const auto step = [&entity, &world, path, put, origin, scale](double seconds) {
        const double time = (world.time + seconds - origin) / scale, span = frame_seconds / scale;
        put(path->spot_at_time(time));
        entity.on_path = {time < path->end_time() ? path : nullptr, path->s_at(time)};
        // Over the frames on both sides, or the one that there is.
        const double from = path->s_at(time - span) == 0 && path->s_at(time) == 0 ? time : time - span,
                     to = time + span > path->end_time() + 1e-9 ? time : time + span;
        const Vec2 moved = path->spot_at_time(to).pose.position - path->spot_at_time(from).pose.position;
        if (to > from)
            entity.speed =
                std::copysign(norm(moved), dot(moved, direction_of(entity.spot.pose.heading)) + 1e-9) /
                ((to - from) * scale);
        return time >= path->end_time() - 1e-9;
    };
    return {true, true, step};
}

}  // namespace nearmiss::openscenario
