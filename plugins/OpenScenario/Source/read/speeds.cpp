#include "plugins/OpenScenario/Source/read/measures.h"
#include "plugins/OpenScenario/Source/read/motion.h"
#include "plugins/OpenScenario/Source/read/positions.h"

namespace nearmiss::openscenario {
namespace {

double relative_to(double speed, const Element& target) {
    return target.text("speedTargetValueType") == "factor" ? speed * target.number("value")
                                                           : speed + target.number("value");
}

double within_limits(const Entity& entity, double wanted, double seconds) {
    return std::clamp(wanted, entity.speed - entity.most_braking * seconds,
                      entity.speed + entity.most_acceleration * seconds);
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

}  // namespace

Motion speed_motion(const Element& action, Entity& entity, World& world) {
    const Element& target = action.at("SpeedActionTarget").choice();
    const Element& dynamics = action.at("SpeedActionDynamics");
    const Entity* other = target.name == "RelativeTargetSpeed" ? &world.entity(target) : nullptr;
    const auto wanted = [&target, &entity, other] {
        return std::clamp(other ? relative_to(other->speed, target) : target.number("value"),
                          -entity.most_speed, entity.most_speed);
    };
    const double from = entity.speed, first_goal = wanted();
    Transition transition(dynamics, first_goal - from);
    if (dynamics.text("dynamicsDimension", "") == "distance")
        transition = {
            Transition::shape_of(dynamics),
            2 * std::abs(dynamics.number("value")) / std::max(std::abs(from) + std::abs(first_goal), 1e-6)};
    if (!transition.is_done())
        transition.keep_within(first_goal - from,
                               first_goal > from ? entity.most_acceleration : entity.most_braking);
    const bool goes_on = target.flag("continuous"),
               is_limited = dynamics.text("followingMode", "") == "follow";
    const auto step = [=, &entity](double seconds) mutable {
        const double speed = std::lerp(from, goes_on ? wanted() : first_goal, transition.advance(seconds, 0));
        entity.speed = is_limited ? within_limits(entity, speed, seconds) : speed;
        return !goes_on && transition.is_done() && entity.speed == speed;
    };
    return {true, false, step};
}

Motion speed_profile_motion(const Element& action, Entity& entity, World& world) {
    const Element* limits = action.find("DynamicConstraints");
    std::vector<Vec2> corners{{0, entity.speed}};  // Times and speeds.
    for (const Element* entry : action.all("SpeedProfileEntry")) {
        const double speed =
            entry->number("speed") + (action.has("entityRef") ? world.entity(action).speed : 0);
        const double rate =
            limits ? limits->number(speed > corners.back().y ? "maxAcceleration" : "maxDeceleration", never)
                   : never;
        corners.push_back({corners.back().x + entry->number("time", std::abs(speed - corners.back().y) /
                                                                        std::max(rate, 1e-3)),
                           speed});
    }
    const auto step = [corners, &entity, time = 0.0](double seconds) mutable {
        const auto next = std::ranges::find_if(
            corners, [&, now = time += seconds](Vec2 corner) { return corner.x > now + 1e-9; });
        entity.speed = next == corners.end()
                           ? corners.back().y
                           : std::lerp(next[-1].y, next->y, (time - next[-1].x) / (next->x - next[-1].x));
        return next == corners.end();
    };
    return {true, false, step};
}

Motion distance_motion(const Element& action, Entity& entity, World& world) {
    Entity& other = world.entity(action);
    const std::string displacement = action.text("displacement", "trailingReferencedEntity");
    const auto shortfall = [&action, &entity, &other, &world, displacement] {
        const double ahead = gap_ahead(world, other, entity, false);
        const double side =
            displacement == "leadingReferencedEntity" || (displacement == "any" && ahead > 0) ? 1 : -1;
        const auto reach = [](const Entity& each, double way) {
            return each.actor.size.length / 2 + way * each.centre.x;
        };
        const double gap = action.has("distance") ? action.number("distance")
                                                  : action.number("timeGap") * std::abs(other.speed);
        return side * (gap + (action.flag("freespace") ? reach(other, side) + reach(entity, -side) : 0)) -
               ahead;
    };
    const auto step = [&action, &entity, &other, &world, shortfall](double seconds) {
        if (const Element* limits = action.find("DynamicConstraints")) {
            // A critically damped spring.
            const double pull = std::clamp(0.4 * shortfall() + 1.26 * (other.speed - entity.speed),
                                           -std::abs(limits->number("maxDeceleration", never)),
                                           std::abs(limits->number("maxAcceleration", never)));
            entity.speed =
                std::min(std::max(entity.speed + pull * seconds, 0.0), limits->number("maxSpeed", never));
            return !action.flag("continuous") && std::abs(shortfall()) < 0.1;
        }
        const double way = std::cos(entity.spot.pose.heading - other.spot.pose.heading) < 0 ? -1 : 1;
        world.drive(entity, way * shortfall());
        if (action.flag("continuous")) entity.speed = way * other.speed;
        return !action.flag("continuous");
    };
    return {true, false, step};
}

Motion synchronized_motion(const Element& action, Entity& entity, World& world) {
    Entity& master = world.entity(action, "masterEntityRef");
    const Element* ending = action.find("FinalSpeed") ? &action.at("FinalSpeed").choice() : nullptr;
    const auto step =
        [&action, &entity, &master, &world, ending, goal = spot_of(action.at("TargetPosition"), world),
         masters_goal = spot_of(action.at("TargetPositionMaster"), world)](double seconds) mutable {
            const double final_speed = !ending                           ? 0
                                       : ending->name == "AbsoluteSpeed" ? ending->number("value")
                                                                         : relative_to(master.speed, *ending);
            double metres = way_to(world, entity, goal);
            const double masters_metres = way_to(world, master, masters_goal);
            const bool is_done = metres < action.number("targetTolerance", 1) ||
                                 masters_metres < action.number("targetToleranceMaster", 1);
            double left = master.speed == 0 ? never : masters_metres / std::abs(master.speed);
            if (ending && !ending->children.empty()) {
                const Element& steady = ending->choice();
                const double steady_metres =
                    steady.has("time") ? steady.number("time") * final_speed : steady.number("distance");
                metres -= steady_metres;
                left -= steady_metres / std::max(final_speed, 1e-3);
            }
            if (is_done || metres < 0.01 || left <= seconds) {
                if (ending) entity.speed = final_speed;
                return is_done;
            }
            const double acceleration = ending ? acceleration_to_meet(entity.speed, final_speed, metres, left)
                                               : 2 * (metres / left - entity.speed) / left;
            entity.speed = std::clamp(entity.speed + acceleration * seconds, 0.0, entity.most_speed);
            return false;
        };
    return {true, false, step};
}

}  // namespace nearmiss::openscenario
