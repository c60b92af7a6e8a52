#include "runtime/core/phrase.h"
#include "runtime/story/measures.h"
#include "runtime/story/motion.h"
#include "runtime/story/positions.h"
#include "runtime/story/vehicle.h"

namespace nearmiss::story {
namespace {

double within_limits(const Entity& entity, double wanted, double seconds) {
    return std::clamp(wanted, entity.speed - entity.body.most_braking * seconds,
                      entity.speed + entity.body.most_acceleration * seconds);
}

/// The acceleration that covers `metres` in `seconds` and ends at `final_speed`: one rate there, and the same
/// rate back. Where that would mean reversing, it stops and waits.
double acceleration_to_meet(double speed, double final_speed, double metres, double seconds) {
    const double surplus = metres - (speed + final_speed) * seconds / 2, change = final_speed - speed;
    const double rate = (2 * surplus + std::copysign(std::hypot(2 * surplus, change * seconds), surplus)) /
                        (seconds * seconds);
    if (std::abs(surplus) < 0.02) return change / seconds;
    if ((speed + final_speed + rate * seconds) / 2 >= 0) return rate;
    return -(speed * speed + final_speed * final_speed) / (2 * metres);
}

double asked_speed(const Term& action, const World& world) {
    return action.number("speed") +
           (action.other() < 0 ? 0 : action.number("factor", 1) * world.entities[action.other()].speed);
}

double allowed_speed(const Term& action, const Entity& entity, const World& world) {
    // One that is to be slower than another stops, and does not reverse, when that one slows down.
    const bool never_reverses =
        !entity.body.is_ideal && action.other() >= 0 && world.entities[action.other()].speed >= 0;
    return std::clamp(asked_speed(action, world), never_reverses ? 0 : -entity.body.most_speed,
                      entity.body.most_speed);
}

/// From the entity's speed to `goal`, within what its body allows.
Transition speed_transition(const Term& action, const Entity& entity, World& world, double goal) {
    const double from = entity.speed;
    Transition transition(action, goal - from);
    if (action.has("distance") && !action.has("time"))
        transition = {Transition::shape_of(action),
                      2 * action.number("distance") / std::max(std::abs(from) + std::abs(goal), 1e-6)};
    if (transition.is_done()) return transition;
    if (action.number("rate", 1) == 0) {
        const char* const note = phrase("A speed is to change at a rate of 0, so it stays as it is: {}.");
        // That is how a file's parameter switches a change of speed off, as in the ALKS cut-in.
        if (entity.body.is_ideal)
            world.notes.not_done(note, action.place());
        else
            world.fall_short(note, action.place());
    }
    if (!transition.keep_within(goal - from,
                                goal > from ? entity.body.most_acceleration : entity.body.most_braking))
        return transition;
    if (entity.body.is_ideal) {
        world.notes.not_done(
            phrase("The maxAcceleration or maxDeceleration of their <Performance> makes these "
                   "change speed more slowly than an action asks for: {}."),
            entity.id);
    } else {
        world.fall_short(phrase("These change speed more slowly than an action asks for, since their brakes "
                                "or the grip of their tyres allow no more: {}."),
                         entity.id);
    }
    return transition;
}

}  // namespace

Motion speed_motion(const Term& action, Entity& entity, World& world) {
    const double from = entity.speed, first_goal = allowed_speed(action, entity, world);
    if (std::abs(asked_speed(action, world)) > entity.body.most_speed)
        world.notes.not_done(phrase("The maxSpeed of their <Performance> keeps these below the speed that an "
                                    "action asks for: {}."),
                             entity.id);
    Transition transition = speed_transition(action, entity, world, first_goal);
    const bool goes_on = action.flag("is_continuous"), is_limited = action.flag("is_limited");
    // The event's other actions see a step at once.
    const bool is_step = transition.is_done();
    if (is_step && !is_limited) entity.speed = first_goal;
    const bool is_timed = action.has("time");
    const bool follows_other = action.other() >= 0 && action.other() != world.index_of(entity);
    const auto step = [=, &action, goal = first_goal](Entity& own, World& now, double seconds) mutable {
        constexpr double noticeable_change = 0.5;
        // Another's speed is followed until it is reached, as in esmini.
        const bool approaches_other = follows_other && !transition.is_done();
        if (goes_on || (approaches_other && is_timed)) goal = allowed_speed(action, own, now);
        if (own.body.is_ideal && approaches_other && !is_timed &&
            std::abs(allowed_speed(action, own, now) - first_goal) > noticeable_change)
            now.notes.assumed(
                phrase(
                    "These approach a speed that changes meanwhile, and take the time that its first value "
                    "needs. esmini works the time out anew: {}."),
                own.id);
        // Once it has eased into another's speed, it follows that only as fast as it can.
        const bool is_bound = is_limited || (!is_step && transition.is_done());
        const double speed = std::lerp(from, goal, transition.advance(seconds, 0));
        own.speed = is_bound ? within_limits(own, speed, seconds) : speed;
        if (!own.body.is_ideal && !is_step) own.speed = within_friction_circle(own, now.grip, seconds);
        return !goes_on && transition.is_done() && own.speed == speed;
    };
    return {.sets_speed = true, .step = step, .is_endless = goes_on || action.number("rate", 1) == 0};
}

Motion distance_motion(const Term& action, Entity& entity, World& world) {
    constexpr double close_enough = 0.1;
    Entity& leader = world.other_of(action);
    const bool by_heading = action.text("along") == "heading";
    const bool is_leading =
        action.text("side") == "ahead of" ||
        (action.text("side") == "from" && gap_ahead(world, leader, entity, by_heading) > 0);
    const double side = is_leading ? 1 : -1;
    const auto reach = [](const Entity& each, double way) {
        return each.body.size.length / 2 + way * each.body.centre.x;
    };
    const double bodies = action.text("between") == "boxes" ? reach(leader, side) + reach(entity, -side) : 0;
    const bool is_timed = action.has("headway"), goes_on = action.flag("is_continuous");
    const int index = action.other();
    const auto shortfall = [=, gap = std::abs(action.number(is_timed ? "headway" : "distance"))](Entity& own,
                                                                                                 World& now) {
        Entity& other = now.entities[index];
        const bool is_same_way = std::cos(own.spot.pose.heading - other.spot.pose.heading) > 0;
        // In the entity's own frame, so that driving closes the gap on a bend too.
        const double ahead =
            by_heading && is_same_way ? -gap_ahead(now, own, other, true) : gap_ahead(now, other, own, false);
        return side * (gap * (is_timed ? std::abs(other.speed) : 1) + bodies) - ahead;
    };
    if (!action.flag("is_limited")) {
        const auto step = [=](Entity& own, World& now, double seconds) {
            constexpr int rounds = 3;
            // A vehicle that is in its place stays there by its speed, and does not jump.
            constexpr double in_place = 2, settling_seconds = 0.2;
            const Entity& other = now.entities[index];
            const double way = std::cos(own.spot.pose.heading - other.spot.pose.heading) < 0 ? -1 : 1;
            if (goes_on && !own.body.is_ideal && std::abs(shortfall(own, now)) < in_place) {
                own.speed = within_limits(
                    own, way * std::max(other.speed + shortfall(own, now) / settling_seconds, 0.0), seconds);
                return false;
            }
            for (int round = 0; round < rounds; ++round) now.drive(own, way * shortfall(own, now));
            if (goes_on) own.first_speed = own.speed = way * other.speed;
            return !goes_on;
        };
        return {.sets_speed = true, .step = step, .is_endless = goes_on};
    }
    Limits limits(action);
    limits.speed = std::min(limits.speed, entity.body.most_speed);
    limits.acceleration = std::min(limits.acceleration, entity.body.most_acceleration);
    limits.braking = std::min(limits.braking, entity.body.most_braking);
    const auto step = [=, acceleration = 0.0](Entity& own, World& now, double seconds) mutable {
        // One that has left has no place to keep a distance from.
        if (now.entities[index].has_left && !own.body.is_ideal) return true;
        const double gap = shortfall(own, now);
        acceleration =
            limits.next_acceleration(acceleration,
                                     spring_acceleration(gap, now.entities[index].speed - own.speed,
                                                         gap > 0 ? limits.braking : limits.acceleration),
                                     seconds);
        own.speed = std::clamp(own.speed + acceleration * seconds, own.body.is_ideal ? -limits.speed : 0,
                               limits.speed);
        return !goes_on && std::abs(gap) < close_enough;
    };
    return {.sets_speed = true, .step = step, .is_endless = goes_on};
}

Motion synchronised_motion(const Term& action, Entity& /*entity*/, World& world) {
    const bool has_ending = action.has("speed") || action.has("factor");
    const auto step = [&action, has_ending, goal = spot_of(action.at("place"), world),
                       masters_goal = spot_of(action.at("other_place"), world)](Entity& own, World& now,
                                                                                double seconds) mutable {
        const auto aim_for = [&](double speed) {
            own.speed = own.body.is_ideal ? speed : within_limits(own, speed, seconds);
        };
        Entity& master = now.entities[action.other()];
        const double final_speed = action.number("speed", 0) + action.number("factor", 0) * master.speed;
        double metres = way_to(now, own, goal);
        const double masters_metres = way_to(now, master, masters_goal);
        const bool is_done =
            metres < action.number("tolerance") || masters_metres < action.number("other_tolerance");
        double left = master.speed == 0 ? never : masters_metres / std::abs(master.speed);
        const double steady_metres =
            action.number("steady_distance", action.number("steady_time", 0) * final_speed);
        metres -= steady_metres;
        left -= steady_metres / std::max(final_speed, 1e-3);
        if (is_done || metres < 0.01 || left <= seconds) {
            if (has_ending) aim_for(final_speed);
            return is_done;
        }
        const double acceleration = has_ending ? acceleration_to_meet(own.speed, final_speed, metres, left)
                                               : 2 * (metres / left - own.speed) / left;
        aim_for(std::clamp(own.speed + acceleration * seconds, 0.0, own.body.most_speed));
        return false;
    };
    return {.sets_speed = true, .step = step};
}

}  // namespace nearmiss::story
