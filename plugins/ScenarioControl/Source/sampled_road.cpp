#include "plugins/ScenarioControl/Source/sampled_road.h"

#include <algorithm>

#include <Eigen/Cholesky>

#include "models/scene/layout/junctions.h"

namespace nearmiss::scene {
namespace {

/// A gentler grade is the sampler's noise.
constexpr double least_grade = 0.015;
constexpr double limit_step = 10 / 3.6;

void level_ground(LaneGraph& graph) {
    // The identity keeps a road of one lane from tilting sideways.
    Eigen::Matrix3d normal = 1000 * Eigen::Vector3d(1, 1, 0).asDiagonal();
    Eigen::Vector3d moments = Eigen::Vector3d::Zero();
    for (const GraphLane& lane : graph.lanes) {
        for (std::size_t i = 0; i < lane.z.size(); ++i) {
            const Eigen::Vector3d at(lane.centre.points()[i].x, lane.centre.points()[i].y, 1);
            normal += at * at.transpose();
            moments += lane.z[i] * at;
        }
    }
    const Eigen::Vector3d plane = normal.ldlt().solve(moments);
    const Vec2 grade = plane.head<2>().norm() < least_grade ? Vec2{} : Vec2{plane[0], plane[1]};
    for (GraphLane& lane : graph.lanes) {
        std::ranges::transform(lane.centre.points(), lane.z.begin(),
                               [&](Vec2 point) { return dot(grade, point); });
    }
}

void share_speed_limit(LaneGraph& graph) {
    double sum = 0;
    for (const GraphLane& lane : graph.lanes) sum += lane.speed_limit.value_or(usual_speed_limit);
    const double limit =
        limit_step * std::clamp(std::round(sum / graph.lanes.size() / limit_step), 3.0, 13.0);
    for (GraphLane& lane : graph.lanes) lane.speed_limit = limit;
}

Control commonest_control(const LaneGraph& graph, const std::vector<int>& lanes) {
    std::array<int, names_of(Control{}).size()> votes{};
    for (const int lane : lanes)
        ++votes[static_cast<std::size_t>(graph.lanes[lane].stop_line.value_or(StopLine{}).control)];
    return static_cast<Control>(std::ranges::max_element(votes) - votes.begin());
}

void agree_on_stop_lines(LaneGraph& graph) {
    const LaneGraph sampled = graph;
    for (GraphLane& lane : graph.lanes) lane.stop_line.reset();
    int signals = 0;
    for (const JunctionShape& junction : junctions_of(sampled)) {
        std::vector<int> ways_in;
        for (const JunctionArm& arm : junction.arms)
            ways_in.insert(ways_in.end(), arm.in.begin(), arm.in.end());
        const bool lit = commonest_control(sampled, ways_in) == Control::traffic_light;
        for (const JunctionArm& arm : junction.arms) {
            // Lights govern all the arms or none.
            const Control control =
                lit ? Control::traffic_light : std::min(commonest_control(sampled, arm.in), Control::stop);
            if (control == Control::none) continue;
            const std::string id = std::to_string(++signals);
            for (const int lane : arm.in)
                graph.lanes[lane].stop_line = {graph.lanes[lane].centre.length(), control, id};
        }
    }
}

int open_ends_of(const Facts& facts) {
    switch (facts.layout) {
        case Layout::t_junction:
            return 3;
        case Layout::crossroads:
            return 4;
        case Layout::roundabout:
            return facts.arms == Arms::three ? 3 : 4;
        // The oncoming carriageway passes the junction by, as a road of its own.
        case Layout::merge:
        case Layout::exit:
            return facts.ways == Ways::one_way ? 3 : 5;
        default:
            return 2;
    }
}

}  // namespace

int count_faults(const RoadNetwork& road, const Facts& facts, double extension) {
    int open_ends = 0;
    int cut_short = 0;
    for (const Road& each : road.roads) {
        const int open = !each.predecessor + !each.successor;
        open_ends += open;
        cut_short += each.length() < open * extension;
    }
    return std::abs(open_ends - open_ends_of(facts)) + cut_short;
}

LaneGraph tidied(LaneGraph graph) {
    level_ground(graph);
    share_speed_limit(graph);
    agree_on_stop_lines(graph);
    return graph;
}

}  // namespace nearmiss::scene
