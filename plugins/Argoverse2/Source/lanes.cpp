#include "plugins/Argoverse2/Source/lanes.h"

#include <map>

namespace nearmiss::argoverse2 {
namespace {

constexpr double longest_lane = 10'000;

struct Boundary {
    Polyline line;
    std::vector<double> z;

    explicit Boundary(const Json& points) {
        std::vector<Vec2> places;
        for (const Json& point : points) {
            places.push_back({point.at("x").get<double>(), point.at("y").get<double>()});
            z.push_back(point.at("z").get<double>());
        }
        if (places.empty()) throw Error("has a lane boundary without points");
        line = Polyline(std::move(places));
        if (!(line.length() < longest_lane))
            throw Error("has a lane of more than {} km", longest_lane / 1000);
    }
};

/// The library would cast any number, however large.
std::int64_t id_in(const Json& number) {
    if (!number.is_number_integer()) throw Error("has a lane id that is not a whole number");
    return number.get<std::int64_t>();
}

/// From its boundaries, because the centre line has no heights.
GraphLane lane_of(const Json& segment) {
    const Boundary left(segment.at("left_lane_boundary"));
    const Boundary right(segment.at("right_lane_boundary"));
    GraphLane lane{segment.at("lane_type") == "BIKE" ? LaneType::biking : LaneType::driving};
    lane.in_junction = segment.at("is_intersection").get<bool>();
    const int steps = 1 + static_cast<int>(left.line.length());
    std::vector<Vec2> centre;
    for (int step = 0; step <= steps; ++step) {
        const double on_left = left.line.length() * step / steps;
        const double on_right = right.line.length() * step / steps;
        centre.push_back(lerp(left.line.point_at(on_left), right.line.point_at(on_right), 0.5));
        lane.z.push_back(
            std::midpoint(left.line.value_at(left.z, on_left), right.line.value_at(right.z, on_right)));
        lane.width.push_back(left.line.project(centre.back()).distance +
                             right.line.project(centre.back()).distance);
    }
    lane.centre = Polyline(std::move(centre));
    return lane;
}

}  // namespace

LaneGraph lanes_in(const Json& map) try {
    LaneGraph graph;
    std::map<std::int64_t, int> indices;
    for (const Json& segment : map.at("lane_segments")) {
        indices[id_in(segment.at("id"))] = static_cast<int>(graph.lanes.size());
        graph.lanes.push_back(lane_of(segment));
    }
    for (const Json& segment : map.at("lane_segments")) {
        for (const Json& successor : segment.at("successors").get_ref<const Json::array_t&>()) {
            // The map is a cut of a city's, so some links lead out of it.
            if (const auto next = indices.find(id_in(successor)); next != indices.end())
                graph.link(indices.at(id_in(segment.at("id"))), next->second);
        }
    }
    return graph;
} catch (const Json::exception& error) {
    throw Error("is not an Argoverse 2 map: {}", error.what());
}

}  // namespace nearmiss::argoverse2
