#include "runtime/road/fit/fit_road.h"

#include <catch2/catch_all.hpp>

#include "runtime/core/random.h"
#include "runtime/road/validate.h"
#include "tests/support/lanes.h"

using namespace nearmiss;

namespace {

using testing::lane_width;

/// Unlike `testing::add_lane`, it keeps the points as they are.
int add_lane(LaneGraph& graph, const std::vector<Vec2>& points, bool in_junction = false) {
    graph.lanes.push_back({.centre = Polyline(points),
                           .z = std::vector(points.size(), 0.0),
                           .width = std::vector(points.size(), lane_width),
                           .in_junction = in_junction});
    return static_cast<int>(graph.lanes.size()) - 1;
}

/// Arms with `lanes` each way and connectors between like lanes, all with the noise of a sample.
LaneGraph noisy_junction(int arms, int lanes, DrivingSide side, Random& random) {
    LaneGraph graph{.side = side};
    const double mouth = 8 + lanes * lane_width;
    for (int arm = 0; arm < arms; ++arm) {
        const double heading = 2 * pi * arm / arms + random.uniform(-0.15, 0.15);
        for (int lane = 0; lane < lanes; ++lane) {
            for (const bool incoming : {true, false}) {
                const double offset =
                    (lane + 0.5) * lane_width * (incoming == (side == DrivingSide::right) ? 1 : -1);
                std::vector<Vec2> points;
                for (int i = 0; i < 12; ++i) {
                    points.push_back(rotated({std::lerp(mouth, 50, (incoming ? 11 - i : i) / 11.0),
                                              offset + random.normal(0, 0.1)},
                                             heading));
                }
                add_lane(graph, points);
            }
        }
    }
    const int arm_lanes = static_cast<int>(graph.lanes.size());
    for (int from = 0; from < arm_lanes; from += 2) {
        for (int turn = 1; turn < arms; ++turn) {
            const int to = (from + 2 * lanes * turn + 1) % arm_lanes;
            const int connector = add_lane(
                graph, {graph.lanes[from].centre.points().back(), graph.lanes[to].centre.points().front()},
                true);
            graph.link(from, connector);
            graph.link(connector, to);
        }
    }
    return graph;
}

void check_lanes_meet(const LaneGraph& graph) {
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type != LaneType::driving) continue;
        const Pose end = lane.centre.pose_at(lane.centre.length());
        for (const int next : lane.successors) {
            const Pose start = graph.lanes[next].centre.pose_at(0);
            CHECK(distance(end.position, start.position) < 0.01);
            CHECK(std::abs(wrap_angle(end.heading - start.heading)) < 0.3);
        }
    }
}

double distance_to_lanes(const LaneGraph& graph, Vec2 point) {
    return testing::lane_nearest(graph, point).centre.project(point).distance;
}

}  // namespace

TEST_CASE("A sampled junction becomes whole roads that meet exactly") {
    Random random(11);
    for (int round = 0; round < 12; ++round) {
        const int arms = 3 + round % 2;
        const int lanes = 1 + round % 3;
        const DrivingSide side = round < 6 ? DrivingSide::right : DrivingSide::left;
        CAPTURE(arms, lanes, side);
        const LaneGraph sample = noisy_junction(arms, lanes, side, random);
        const RoadNetwork network =
            fit_road(sample, {.sampled = true, .add_pavements = true, .arm_extension = 100});
        validate(network);
        REQUIRE(network.junctions.size() == 1);
        CHECK(std::ssize(network.junctions[0].connections) == arms * (arms - 1) * lanes);
        REQUIRE(std::ssize(network.roads) == arms + arms * (arms - 1) * lanes);
        for (int arm = 0; arm < arms; ++arm) {
            CHECK(std::ssize(network.roads[arm].sections.at(0).lanes) == 2 * lanes + 2);
            CHECK(network.roads[arm].length() > 125);
        }
        const LaneGraph fitted = lane_graph_of(network, 0.5);
        check_lanes_meet(fitted);
        for (int lane = 0; lane < 2 * arms * lanes; ++lane)
            CHECK(distance_to_lanes(fitted, sample.lanes[lane].centre.points()[5]) < 0.5);
    }
}

TEST_CASE("A ramp that joins without junction lanes gets a junction") {
    LaneGraph graph;
    const int main_road = add_lane(graph, {{-150, 0}, {0, 0}});
    std::vector<Vec2> ramp;
    for (int x = -150; x <= 0; x += 5) ramp.push_back({1.0 * x, -x * x / 600.0});
    const int joining = add_lane(graph, ramp);
    const int onward = add_lane(graph, {{0, 0}, {100, 0}});
    graph.link(main_road, onward);
    graph.link(joining, onward);
    graph.lanes[joining].stop_line = StopLine{100, Control::give_way};

    const RoadNetwork network = fit_road(graph);
    REQUIRE(network.junctions.size() == 1);
    CHECK(network.junctions[0].connections.size() == 2);
    CHECK(network.roads[1].signals.size() == 1);
    const LaneGraph fitted = lane_graph_of(network, 0.5);
    check_lanes_meet(fitted);
    for (const Vec2 point : ramp) CHECK(distance_to_lanes(fitted, point) < 0.3);
}

TEST_CASE("A lane that grows out of another is a lane section, not a junction") {
    LaneGraph graph;
    const int before = add_lane(graph, {{0, 0}, {50, 0}});
    const int through = add_lane(graph, {{50, 0}, {80, 0}});
    const int growing = add_lane(graph, {{50, 0}, {80, -lane_width}});
    graph.link(before, through);
    graph.link(before, growing);
    graph.link(through, add_lane(graph, {{80, 0}, {130, 0}}));
    graph.link(growing, add_lane(graph, {{80, -lane_width}, {130, -lane_width}}));

    const RoadNetwork network = fit_road(graph);
    REQUIRE(network.roads.size() == 1);
    REQUIRE(network.roads[0].sections.size() == 3);
    const Lane& taper = network.roads[0].sections[1].lanes.at(1);
    CHECK(taper.width.at(0).a < 0.1);
    CHECK(taper.successors == std::vector{-2});
    check_lanes_meet(lane_graph_of(network));
}

TEST_CASE("A closed ring stays closed") {
    LaneGraph graph;
    for (int half = 0; half < 2; ++half) {
        std::vector<Vec2> points;
        for (int i = 0; i <= 30; ++i) points.push_back(40 * direction_of(pi * (half + i / 30.0)));
        add_lane(graph, points);
    }
    graph.link(0, 1);
    graph.link(1, 0);
    const LaneGraph fitted = lane_graph_of(fit_road(graph));
    for (const GraphLane& lane : fitted.lanes) CHECK(lane.successors.size() == 1);
    check_lanes_meet(fitted);
}
