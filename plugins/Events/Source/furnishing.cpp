#include "plugins/Events/Source/furnishing.h"

#include <algorithm>

#include "models/scene/layout/junctions.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::scene {
namespace {

constexpr double zebra_width = 3;

int outwards(int id) {
    return id + (id > 0 ? 1 : -1);
}

double station_nearest(const Road& road, Vec2 point) {
    const int steps = 1 + static_cast<int>(road.length());
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step)
        points.push_back(pose_at(road, road.length() * step / steps).position);
    return Polyline(std::move(points)).project(point).s;
}

}  // namespace

void stop_all_arms(LaneGraph& graph) {
    int signs = 0;
    for (const JunctionShape& junction : junctions_of(graph)) {
        for (const JunctionArm& arm : junction.arms) {
            const std::string id = std::to_string(++signs);
            for (const int lane : arm.in)
                graph.lanes[lane].stop_line = {graph.lanes[lane].centre.length(), Control::stop, id};
        }
    }
}

void add_outer_lanes(RoadNetwork& network, LaneType type, bool with_pavements) {
    const double width = type == LaneType::biking ? 1.7 : type == LaneType::parking ? 2.2 : 2.8;
    for (Road& road : network.roads) {
        for (LaneSection& section : road.sections) {
            std::vector<Lane> pavements;
            for (Lane& lane : section.lanes) {
                if (lane.type != LaneType::sidewalk) continue;
                Lane& pavement = pavements.emplace_back(lane);
                pavement.id = outwards(lane.id);
                for (auto* links : {&pavement.predecessors, &pavement.successors})
                    std::ranges::transform(*links, links->begin(), outwards);
                lane.type = type;
                lane.width = {{0, width}};
            }
            if (with_pavements) section.lanes.insert(section.lanes.end(), pavements.begin(), pavements.end());
            std::ranges::sort(section.lanes, std::greater{}, &Lane::id);
        }
        for (Signal& signal : road.signals) signal.t += signal.t > 0 ? width : -width;
    }
}

void set_speed_limit(RoadNetwork& network, double limit) {
    for (Road& road : network.roads) {
        for (LaneSection& section : road.sections) {
            for (Lane& lane : section.lanes) {
                if (lane.type == LaneType::driving) lane.speed_limit = limit;
            }
        }
    }
}

void add_crest(RoadNetwork& network) {
    constexpr double height = 5;
    for (Road& road : network.roads) {
        const double top = station_nearest(road, {});
        const double side = std::min({120.0, top, road.length() - top});
        const double c = 3 * height / (side * side), d = -2 * height / (side * side * side);
        road.elevation = {{0}, {top - side, 0, 0, c, d}, {top, height, 0, -c, -d}, {top + side}};
    }
}

void add_crossings(RoadNetwork& network) {
    constexpr double setback = zebra_width + 1.5;
    for (Road& road : network.roads) {
        const bool at_start = road.predecessor && !road.predecessor->contact;
        if (!road.junction.empty() || at_start == (road.successor && !road.successor->contact)) continue;
        const double middle = 0.3 + zebra_width / 2;
        road.crossings = {{at_start ? middle : road.length() - middle, zebra_width}};
        for (Signal& signal : road.signals) signal.s += at_start ? setback : -setback;
    }
}

void add_zebra(RoadNetwork& network, Vec2 point) {
    Road& road = *std::ranges::min_element(network.roads, {}, [&](const Road& each) {
        if (!each.junction.empty()) return std::numeric_limits<double>::infinity();
        return distance(pose_at(each, station_nearest(each, point)).position, point);
    });
    const double s = std::clamp(station_nearest(road, point), zebra_width / 2,
                                std::max(zebra_width, road.length()) - zebra_width / 2);
    road.crossings = {{s, zebra_width}};
}

}  // namespace nearmiss::scene
