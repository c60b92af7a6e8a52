#include "plugins/ScenarioControl/Source/safe_speeds.h"

#include <algorithm>
#include <utility>

#include "runtime/scenario/grip.h"

namespace nearmiss::scene {
namespace {

constexpr double gentle_braking = 2.5;
constexpr double firm_braking = 3.5;
constexpr double cornering = 3;
constexpr double headway = 0.8;
constexpr double look_step = 4;
constexpr double time_step = 0.4;
constexpr double slowing = 0.9;
constexpr double crawl = 0.3;
/// Rolling up to a give-way line at this speed still leaves time to stop.
constexpr double give_way_speed = 1.5;

double speed_to_reach(double later_speed, double metres) {
    return std::sqrt(later_speed * later_speed + 2 * gentle_braking * std::max(metres, 0.0));
}

double speed_for_the_road(const LaneGraph& graph, const std::set<std::string>& green, const Seated& seated) {
    const LanePoint here = *seated.on_lane;
    double speed = std::min(seated.actor.start.speed,
                            graph.lanes[here.lane].speed_limit.value_or(seated.actor.start.speed));
    const double sight = speed * speed / (2 * gentle_braking) + seated.actor.size.length + look_step;
    for (int step = 0; step * look_step < sight; ++step) {
        const double ahead = step * look_step;
        const double turn = wrap_angle(pose_ahead(graph, here, ahead + look_step).heading -
                                       pose_ahead(graph, here, ahead - look_step).heading);
        speed = std::min(
            speed, speed_to_reach(std::sqrt(cornering * 2 * look_step / (std::abs(turn) + 1e-6)), ahead));
    }
    double to_lane = -here.s;
    for (const int index : route_from(graph, here, sight).lanes) {
        const GraphLane& lane = graph.lanes[index];
        if (lane.stop_line && to_lane + lane.stop_line->s > 0 && !green.contains(lane.stop_line->signal)) {
            const double rolling = lane.stop_line->control == Control::give_way ? give_way_speed : 0;
            speed = std::min(speed, speed_to_reach(rolling, to_lane + lane.stop_line->s -
                                                                seated.actor.size.length / 2 - 1));
        }
        to_lane += lane.centre.length();
    }
    return speed;
}

/// Its box at each step until it stands, lengthened by the distance that it needs to react.
std::vector<Box> braking_boxes(const LaneGraph& graph, const Seated& seated) {
    const Actor& actor = seated.actor;
    if (!seated.on_lane) return {box_of(actor.size, actor.start)};
    const Pose from_lane = inverse(pose_of(graph, *seated.on_lane)) * actor.start.pose();
    std::vector<Box> boxes;
    for (double speed = actor.start.speed; boxes.empty() || speed > 0;) {
        speed = std::max(0.0, actor.start.speed - firm_braking * time_step * boxes.size());
        const double driven = (actor.start.speed * actor.start.speed - speed * speed) / (2 * firm_braking);
        const double margin = headway * speed + (actor.start.speed > 0 ? 1 : 0);
        boxes.push_back({pose_ahead(graph, *seated.on_lane, driven + margin / 2) * from_lane,
                         actor.size.length + margin, actor.size.width});
    }
    return boxes;
}

/// If they would touch, whether it is `a` that runs into `b`.
std::optional<bool> first_strikes(const std::vector<Box>& a, const std::vector<Box>& b) {
    for (std::size_t step = 0; step < std::max(a.size(), b.size()); ++step) {
        const Box& first = a[std::min(step, a.size() - 1)];
        const Box& second = b[std::min(step, b.size() - 1)];
        const Vec2 between = second.centre.position - first.centre.position;
        if (norm(between) > first.length + second.length || !overlap(first, second)) continue;
        return dot(between, direction_of(first.centre.heading)) >
               dot(-between, direction_of(second.centre.heading));
    }
    return std::nullopt;
}

}  // namespace

void slow_for_grip(Actor& actor, double grip) {
    // Braking and cornering both go with the square of the speed. A reserve is kept for doing both at once.
    constexpr double usable_traction = 0.6;
    if (is_vehicle(actor.type))
        actor.start.speed *= std::sqrt(std::min(1.0, usable_traction * traction_for(grip) / firm_braking));
}

void make_speeds_safe(const LaneGraph& graph, const std::set<std::string>& green, std::span<Seated> actors) {
    std::vector<std::vector<Box>> boxes;
    for (Seated& seated : actors) {
        if (seated.on_lane && !seated.actor.locked)
            seated.actor.start.speed = speed_for_the_road(graph, green, seated);
        boxes.push_back(braking_boxes(graph, seated));
    }
    const auto can_slow = [&](std::size_t index) {
        return actors[index].on_lane && !actors[index].actor.locked && actors[index].actor.start.speed > 0;
    };
    // Speeds only fall, and standing actors do not touch, so this ends.
    for (bool slowed = true; std::exchange(slowed, false);) {
        for (std::size_t a = 0; a < actors.size(); ++a) {
            for (std::size_t b = a + 1; b < actors.size(); ++b) {
                const auto a_strikes = first_strikes(boxes[a], boxes[b]);
                if (!a_strikes || actors[*a_strikes ? a : b].actor.locked || !(can_slow(a) || can_slow(b)))
                    continue;
                const std::size_t slower = can_slow(a) && (*a_strikes || !can_slow(b)) ? a : b;
                double& speed = actors[slower].actor.start.speed;
                speed = speed > crawl ? slowing * speed : 0;
                boxes[slower] = braking_boxes(graph, actors[slower]);
                slowed = true;
            }
        }
    }
}

}  // namespace nearmiss::scene
