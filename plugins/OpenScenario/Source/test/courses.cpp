#include "plugins/OpenScenario/Source/test/courses.h"

#include "plugins/OpenScenario/Source/test/pacing.h"
#include "runtime/lanes/onward.h"

namespace nearmiss::openscenario {
namespace {

constexpr double sideways_speed = 0.05;

std::optional<LanePlace> lane_of(const RoadMap& map, const Pose& pose, double z) {
    return map.lane_along({pose.position, z, pose.heading}, carriageway);
}

std::vector<Vertex> beyond(const RoadMap& map, const Vertex& from, double metres) {
    std::vector<Vertex> vertices;
    for (const ActorState& state : onward_from(map, {from.pose.position, from.z, from.pose.heading}, metres))
        vertices.push_back({state.pose(), state.z, from.pitch});
    return vertices;
}

}  // namespace

std::optional<LaneChange> only_lane_change(const RoadMap& map, const Track& track) {
    std::vector<double> speeds;  // Across the lane.
    std::optional<std::size_t> crossing;
    int side = 0, before = -1;
    for (const ActorState& state : track.states) {
        const auto place = lane_of(map, state.pose(), state.z);
        if (!place || (crossing && map.lane(place->lane).in_junction)) return std::nullopt;
        const GraphLane& lane = map.lane(place->lane);
        if (lane.left == before || lane.right == before) {
            if (std::exchange(crossing, speeds.size())) return std::nullopt;
            side = lane.right == before ? 1 : -1;
        }
        const Polyline& line = map.line(before = place->lane);
        const Vec2 next =
            track.continued_to(track.first_frame + static_cast<int>(speeds.size()) + 1).position;
        const Vec2 along =
            line.point_at(place->s + state.speed * frame_seconds + 1) - line.point_at(place->s - 1);
        speeds.push_back(cross(direction_of(heading_of(along)), next - state.position) / frame_seconds);
    }
    if (!crossing) return std::nullopt;
    const double peak = side * (side > 0 ? std::ranges::max(speeds) : std::ranges::min(speeds));
    std::size_t first = *crossing, last = *crossing;
    while (first > 0 && side * speeds[first - 1] > sideways_speed + peak / 20) --first;
    while (last < speeds.size() && side * speeds[last] > sideways_speed + peak / 20) ++last;
    const int frame = track.first_frame + static_cast<int>(first);
    return LaneChange{std::max(frame - 1, track.first_frame), time_of(static_cast<int>(last - first) + 2),
                      side};
}

Course course_of(const RoadMap& map, const std::vector<Vertex>& track, double before, double after) {
    constexpr double least_step = 0.25;
    Course course{beyond(map, track.front(), -before)};
    std::ranges::reverse(course.vertices);
    course.vertices.push_back(track.front());
    course.start = metres_along(course.vertices).back();
    for (const Vertex& vertex : track) {
        if (distance(vertex.pose.position, course.vertices.back().pose.position) >= least_step)
            course.vertices.push_back(vertex);
    }
    std::ranges::copy(beyond(map, course.vertices.back(), after), std::back_inserter(course.vertices));
    return course;
}

std::vector<Vertex> waypoints_of(const RoadMap& map, const std::vector<Vertex>& track) {
    constexpr double further = 60;
    std::vector<Vertex> waypoints{track.front()}, stretch;
    const auto close_stretch = [&](double share) {
        if (stretch.size() > 2)
            waypoints.push_back(
                stretch[static_cast<std::size_t>(share * static_cast<double>(stretch.size() - 2))]);
        stretch.clear();
    };
    for (const Vertex& vertex : course_of(map, track, 0, further).vertices) {
        const auto place = lane_of(map, vertex.pose, vertex.z);
        if (place && map.lane(place->lane).in_junction)
            close_stretch(0.5);
        else if (place && place->outside <= 0 &&
                 !map.past_edge({vertex.pose.position, vertex.z, vertex.pose.heading}))
            stretch.push_back({map.line(place->lane).pose_at(place->s), place->z});
    }
    close_stretch(1);
    return waypoints;
}

}  // namespace nearmiss::openscenario
