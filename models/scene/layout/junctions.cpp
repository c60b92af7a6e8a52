#include "models/scene/layout/junctions.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace nearmiss::scene {
namespace {

constexpr double longest_ring = 260;
/// How far a ring's radius may vary, as a share: a way round a block of houses varies more.
constexpr double ring_tolerance = 0.13;
constexpr double side_by_side = 5.5;
constexpr double across_a_median = 9;
constexpr double widest_arm = 35 * pi / 180;

struct Ring {
    Vec2 centre;
    double radius = 0;
};

/// The lanes of the shortest way from `first` back to itself, if there is a short one.
std::vector<int> loop_through(const LaneGraph& graph, int first) {
    std::map<int, int> reached_from;
    std::multimap<double, std::pair<int, int>> open{{0, {first, first}}};
    while (!open.empty() && open.begin()->first < longest_ring) {
        const auto [metres, step] = *open.begin();
        open.erase(open.begin());
        const auto [before, lane] = step;
        if (lane == first && metres > 0) {
            std::vector<int> loop{before};
            while (loop.back() != first) loop.push_back(reached_from[loop.back()]);
            return loop;
        }
        if (!reached_from.emplace(lane, before).second) continue;
        for (const int next : graph.lanes[lane].successors)
            open.insert({metres + graph.lanes[lane].centre.length(), {lane, next}});
    }
    return {};
}

std::optional<Ring> ring_through(const LaneGraph& graph, int connector) {
    Vec2 moment;
    double length = 0;
    const std::vector<int> loop = loop_through(graph, connector);
    for (const int lane : loop) {
        const std::vector<Vec2>& points = graph.lanes[lane].centre.points();
        for (std::size_t i = 1; i < points.size(); ++i)
            moment = moment + distance(points[i - 1], points[i]) * lerp(points[i - 1], points[i], 0.5);
        length += graph.lanes[lane].centre.length();
    }
    if (!(length > 0)) return std::nullopt;
    const Ring ring{(1 / length) * moment, length / (2 * pi)};
    for (const int lane : loop) {
        for (const Vec2 point : graph.lanes[lane].centre.points()) {
            if (std::abs(distance(point, ring.centre) / ring.radius - 1) > ring_tolerance)
                return std::nullopt;
        }
    }
    return ring;
}

/// The outermost ring of each roundabout.
std::vector<Ring> rings_of(const LaneGraph& graph, const std::set<int>& connectors) {
    std::vector<Ring> rings;
    for (const int connector : connectors) {
        const auto ring = ring_through(graph, connector);
        if (!ring) continue;
        const auto same = std::ranges::find_if(
            rings, [&](const Ring& other) { return distance(other.centre, ring->centre) < other.radius; });
        if (same == rings.end()) {
            rings.push_back(*ring);
        } else if (ring->radius > same->radius) {
            *same = *ring;
        }
    }
    return rings;
}

bool touch(const GraphLane& a, const GraphLane& b) {
    if (distance(start_of(a).position, end_of(b).position) < across_a_median &&
        distance(end_of(a).position, start_of(b).position) < across_a_median)
        return true;
    for (const Vec2 end : {a.centre.points().front(), a.centre.points().back()}) {
        if (std::min(distance(end, b.centre.points().front()), distance(end, b.centre.points().back())) <
            side_by_side)
            return true;
    }
    return false;
}

/// Moves the connectors that `belongs` picks from `left` to the end of `group`.
template <class Belongs>
void take(std::set<int>& left, std::vector<int>& group, Belongs belongs) {
    std::erase_if(left, [&](int connector) {
        if (!belongs(connector)) return false;
        group.push_back(connector);
        return true;
    });
}

void add_mouth(JunctionShape& shape, int lane, double outward, std::vector<int> JunctionArm::* side) {
    auto arm = std::ranges::find_if(shape.arms, [&](const JunctionArm& each) {
        return std::abs(wrap_angle(each.heading - outward)) < widest_arm;
    });
    if (arm == shape.arms.end()) arm = shape.arms.insert(arm, {.heading = outward});
    std::vector<int>& lanes = (*arm).*side;
    if (std::ranges::find(lanes, lane) == lanes.end()) lanes.push_back(lane);
}

void find_arms(const LaneGraph& graph, JunctionShape& shape, const std::optional<Ring>& ring) {
    std::vector<Vec2> mouths;
    const auto add = [&](int lane, bool incoming) {
        const GraphLane& outside = graph.lanes[lane];
        if (outside.in_junction || (ring && distance(middle_of(outside), ring->centre) < ring->radius + 2))
            return;
        const Pose mouth = incoming ? end_of(outside) : start_of(outside);
        add_mouth(shape, lane, mouth.heading + (incoming ? pi : 0),
                  incoming ? &JunctionArm::in : &JunctionArm::out);
        mouths.push_back(mouth.position);
    };
    for (const int connector : shape.connectors) {
        for (const int lane : graph.lanes[connector].predecessors) add(lane, true);
        for (const int lane : graph.lanes[connector].successors) add(lane, false);
        shape.centre = shape.centre + (1.0 / shape.connectors.size()) * middle_of(graph.lanes[connector]);
    }
    if (ring) shape.centre = ring->centre;
    for (const Vec2 mouth : mouths) shape.radius = std::max(shape.radius, distance(mouth, shape.centre));
}

}  // namespace

Vec2 mouth_of(const LaneGraph& graph, const JunctionArm& arm) {
    Vec2 sum;
    for (const int lane : arm.in) sum = sum + end_of(graph.lanes[lane]).position;
    for (const int lane : arm.out) sum = sum + start_of(graph.lanes[lane]).position;
    return (1.0 / static_cast<double>(arm.in.size() + arm.out.size())) * sum;
}

std::vector<JunctionShape> junctions_of(const LaneGraph& graph) {
    std::set<int> left;
    for (int lane = 0; lane < std::ssize(graph.lanes); ++lane) {
        if (graph.lanes[lane].in_junction && graph.lanes[lane].type == LaneType::driving) left.insert(lane);
    }
    std::vector<JunctionShape> shapes;
    for (const Ring& ring : rings_of(graph, left)) {
        JunctionShape& shape = shapes.emplace_back(JunctionShape{.roundabout = true});
        take(left, shape.connectors, [&](int connector) {
            return graph.lanes[connector].centre.project(ring.centre).distance < ring.radius + 3;
        });
        find_arms(graph, shape, ring);
    }
    while (!left.empty()) {
        JunctionShape& shape =
            shapes.emplace_back(JunctionShape{.connectors = {left.extract(left.begin()).value()}});
        for (std::size_t done = 0; done < shape.connectors.size(); ++done) {
            const GraphLane& member = graph.lanes[shape.connectors[done]];
            take(left, shape.connectors,
                 [&](int connector) { return touch(member, graph.lanes[connector]); });
        }
        find_arms(graph, shape, std::nullopt);
    }
    return shapes;
}

}  // namespace nearmiss::scene
