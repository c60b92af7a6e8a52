#include "runtime/core/phrase.h"
#include "runtime/scenario/grip.h"
#include "runtime/story/motion.h"
#include "runtime/story/positions.h"
#include "runtime/story/vehicle.h"

// The lateral actions. Offsets are to the entity's left here, since it may drive onto a road that runs the
// other way.

namespace nearmiss::story {
namespace {

/// An offset from the lane's middle that an action wants after this step.
struct Offset {
    double metres = 0;
    bool is_steady = false;  ///< The entity faces along the road.
    bool is_done = false;
};

using NextOffset = std::function<Offset(Entity& entity, World& world, double offset, double seconds)>;

/// Drives the entity along its lane, at the offset that `next` gives for the present one and the step's time.
Motion sideways(const Term& action, Entity& entity, World& world, NextOffset next) {
    entity.on_path = {};
    entity.goes_straight = false;
    entity.bends.reset();
    const auto step = [&action, next = std::move(next), along = travel_of(entity, action, world).along](
                          Entity& own, World& now, double seconds) mutable {
        const RoadPlace place = travel_of(own, action, now).place;
        const double metres = own.metres_in(seconds), present = (along ? 1 : -1) * place.offset;
        const Offset offset = next(own, now, present, seconds);
        const double aside = offset.metres - present;
        const double ahead = std::abs(aside) < std::abs(metres)
                                 ? std::copysign(std::sqrt(metres * metres - aside * aside), metres)
                                 : metres;
        Roads::Travel travel =
            now.roads->travel({place, along}, ahead * now.roads->stretch_at(place), own.route);
        if (travel.is_at_end && !own.body.is_ideal) return true;
        along = travel.along;
        travel.place.offset = (along ? 1 : -1) * offset.metres;
        now.arrive(own, travel,
                   (along ? 0 : pi) + (offset.is_steady || ahead == 0 ? 0 : std::atan(aside / ahead)));
        own.was_moved = true;
        return offset.is_done;
    };
    return {.steers = true, .step = step};
}

/// Where `other` is, as an offset from the middle of the lane that `entity` follows.
double offset_of(Entity& other, Entity& entity, const Term& action, const World& world) {
    const Roads& roads = *world.roads;
    const Roads::Travel own = travel_of(entity, action, world);
    const RoadPlace theirs = travel_of(other, action, world).place;
    const double way = own.along ? 1 : -1;
    if (theirs.road == own.place.road)
        return way * (roads.t_of(theirs) - roads.t_of({own.place.road, own.place.s, own.place.lane}));
    const double gap = roads.distance_along(own, theirs).value_or(0);
    const Roads::Travel abreast =
        roads.travel({{own.place.road, own.place.s, own.place.lane}, own.along}, gap, entity.route);
    return (abreast.along ? 1 : -1) * (inverse(roads.pose_of(abreast.place)) * other.spot.pose.position).y;
}

/// For a sideways move by `change`, within what the tyres allow.
Transition lateral_transition(const Term& action, const Entity& entity, World& world, double change) {
    Transition transition(action, change);
    if (action.has("max_acceleration"))
        transition.keep_smooth(change, action.number("max_acceleration"), entity.speed);
    const bool was_step = transition.is_done();
    if (!entity.body.is_ideal && transition.keep_smooth(change, traction_for(world.grip), entity.speed) &&
        !was_step)
        world.fall_short(phrase("These move sideways more slowly than an action asks for, since their tyres "
                                "allow no more: {}."),
                         entity.id);
    return transition;
}

/// The share of a sideways move by `change` that is made after this step. Wheels move sideways only as they
/// move on.
double advance(Transition& transition, const Entity& entity, double change, double seconds) {
    // The sine of the steepest angle to the road.
    constexpr double most_lateral_share = 0.6;
    const double peak = transition.peak_rate(change);
    const double pace = entity.body.is_ideal || !is_vehicle(entity.type) || peak == 0
                            ? 1
                            : std::min(1.0, most_lateral_share * std::abs(entity.metres_in(1)) / peak);
    return transition.advance(pace * seconds, entity.metres_in(seconds));
}

/// The entity's place, measured from the lane that it is to change to.
RoadPlace from_target_lane(const Term& action, Entity& entity, World& world) {
    const Roads& roads = *world.roads;
    const Roads::Travel start = travel_of(entity, action, world);
    if (action.has("lane")) return roads.from_lane(start.place, action.integer("lane"));
    Entity& other = action.has("other") ? world.other_of(action) : entity;
    Roads::Travel theirs = travel_of(other, action, world);
    theirs.place = roads.lane_under(theirs.place);
    // Lanes are numbered afresh on each road and in each section, so the other's lane is followed to here.
    if (!entity.body.is_ideal && &other != &entity) {
        if (const auto gap = roads.distance_along(theirs, start.place)) {
            const Roads::Travel abreast = roads.travel(theirs, *gap, other.route);
            const Vec2 middle =
                roads.pose_of({abreast.place.road, abreast.place.s, abreast.place.lane}).position;
            const double aside = (inverse(roads.pose_of(start.place)) * middle).y;
            const bool is_same_way =
                std::cos(roads.pose_of(abreast.place).heading - roads.pose_of(start.place).heading) > 0;
            theirs = {roads.at(start.place.road, start.place.s, roads.t_of(start.place) + aside),
                      abreast.along == is_same_way};
        }
    }
    return roads.from_lane(start.place,
                           lane_beside(theirs.place.lane, (theirs.along ? 1 : -1) * action.integer("lanes")));
}

}  // namespace

Motion lane_change_motion(const Term& action, Entity& entity, World& world) {
    const RoadPlace place = from_target_lane(action, entity, world);
    const RoadPlace middle{place.road, place.s, place.lane};
    if (!entity.body.is_ideal && (!world.roads->has_lane(place) ||
                                  (is_motor_vehicle(entity.type) && world.roads->is_off_road(middle))))
        throw action.fault(fmt::format(phrase("finds no lane there for {}"), entity.id));
    if (!world.roads->has_lane(place))
        world.fall_short(
            phrase("A lane change names a lane that the road does not have there, and goes to the "
                   "road's edge or centre line instead: {}."),
            action.place());
    const double way = travel_of(entity, action, world).along ? 1 : -1;
    const double from = way * place.offset, to = (entity.body.is_ideal ? way : 1) * action.number("offset");
    entity.spot.place = place;
    return sideways(action, entity, world,
                    [from, to, transition = lateral_transition(action, entity, world, to - from)](
                        Entity& own, World& /*now*/, double offset, double seconds) mutable {
                        // One that stands cannot change lanes, and waits.
                        if (own.metres_in(1) == 0 && !transition.is_done()) return Offset{offset};
                        const double share = advance(transition, own, to - from, seconds);
                        return Offset{std::lerp(from, to, share), transition.is_done(), transition.is_done()};
                    });
}

Motion lane_offset_motion(const Term& action, Entity& entity, World& world) {
    const Roads::Travel start = travel_of(entity, action, world);
    const double way = start.along ? 1 : -1, from = way * start.place.offset;
    const auto goal = [&action, way, from](Entity& own, World& now) {
        if (action.has("by")) return from + action.number("by");
        if (action.has("other"))
            return action.number("offset") + offset_of(now.other_of(action), own, action, now);
        return (own.body.is_ideal ? way : 1) * action.number("offset");
    };
    const double to = goal(entity, world);
    // A fixed offset is kept without an action. So that ends, as in esmini, whose files wait for it to.
    const bool goes_on = action.flag("is_continuous") && action.has("other");
    Motion motion = sideways(action, entity, world,
                             [=, transition = lateral_transition(action, entity, world, to - from)](
                                 Entity& own, World& now, double /*offset*/, double seconds) mutable {
                                 const double share = advance(transition, own, to - from, seconds);
                                 return Offset{std::lerp(from, goes_on ? goal(own, now) : to, share),
                                               transition.is_done(), transition.is_done() && !goes_on};
                             });
    motion.is_endless = goes_on;
    return motion;
}

Motion lateral_distance_motion(const Term& action, Entity& entity, World& world) {
    constexpr double close_enough = 0.01;
    // It is measured across the road, which is across the other for as long as that keeps to its lane.
    Entity& other = world.other_of(action);
    const Roads::Travel start = travel_of(entity, action, world);
    const bool is_left =
        action.text("side") == "side"
            ? (start.along ? 1 : -1) * start.place.offset >= offset_of(other, entity, action, world)
            : (action.text("side") == "left") ==
                  (std::cos(entity.spot.pose.heading - other.spot.pose.heading) > 0);
    const double bodies =
        action.text("between") == "boxes" ? (entity.body.size.width + other.body.size.width) / 2 : 0;
    const double apart = (is_left ? 1 : -1) * (std::abs(action.number("distance")) + bodies);
    const bool goes_on = action.flag("is_continuous");
    Limits limits(action);
    limits.braking = limits.acceleration = std::min(limits.acceleration, limits.braking);
    Motion motion = sideways(
        action, entity, world,
        [=, &action, speed = 0.0, acceleration = 0.0](Entity& own, World& now, double offset,
                                                      double seconds) mutable {
            const double gap = offset_of(now.other_of(action), own, action, now) + apart - offset;
            double aside =
                limits.speed < never ? std::clamp(gap, -limits.speed * seconds, limits.speed * seconds) : gap;
            if (limits.acceleration < never) {
                const double fastest = std::min(limits.speed, std::abs(own.speed));
                acceleration = limits.next_acceleration(
                    acceleration, spring_acceleration(gap, -speed, limits.acceleration), seconds);
                speed = std::clamp(speed + acceleration * seconds, -fastest, fastest);
                aside = speed * seconds;
            }
            const bool is_done = !goes_on && std::abs(gap - aside) < close_enough;
            return Offset{offset + aside, is_done || std::abs(aside) > std::abs(own.speed) * seconds,
                          is_done};
        });
    motion.is_endless = goes_on;
    return motion;
}

}  // namespace nearmiss::story
