#include "runtime/road/drawn/drawn_roads.h"

#include <catch2/catch_all.hpp>

#include "runtime/core/random.h"
#include "runtime/road/lane_graph.h"
#include "runtime/road/validate.h"

using namespace nearmiss;
using Catch::Matchers::ContainsSubstring;

namespace {

const RoadStroke main_road{{{-150, 0}, {150, 0}}};

int count_stop_lines(const LaneGraph& graph, Control control) {
    return static_cast<int>(std::ranges::count_if(graph.lanes, [&](const GraphLane& lane) {
        return lane.stop_line && lane.stop_line->control == control;
    }));
}

/// Linked lanes meet, and no driving lane ends near the origin without a way on.
void require_joined(const LaneGraph& graph) {
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type != LaneType::driving) continue;
        if (norm(lane.centre.points().back()) < 70) REQUIRE_FALSE(lane.successors.empty());
        for (const int next : lane.successors)
            REQUIRE(distance(lane.centre.points().back(), graph.lanes[next].centre.points().front()) < 0.02);
    }
}

}  // namespace

TEST_CASE("Drawn roads: two strokes that cross or meet make one junction, at any angle and width") {
    Random random(GENERATE(range(0, 30)));
    const bool crosses = random.chance(0.5);
    const Vec2 way = direction_of(random.uniform(35, 145) * pi / 180);
    const auto lanes = [&] { return random.integer(1, 3); };
    // A hand stops short of a road, or overshoots it.
    const RoadStroke side{{150 * way, (crosses ? -150 : random.uniform(-4, 4)) * way}, lanes(), lanes()};
    const DrawnRoads drawn{{{main_road.points, lanes(), lanes()}, side},
                           random.chance(0.5) ? DrivingSide::left : DrivingSide::right};
    const RoadNetwork network = road_from(drawn);
    validate(network);
    CHECK(network.junctions.size() == 1);
    CHECK(std::ranges::count(network.roads, "", &Road::junction) == (crosses ? 4 : 3));
    const LaneGraph graph = lane_graph_of(network);
    require_joined(graph);
    CHECK(count_stop_lines(graph, Control::give_way) ==
          side.forward_lanes + (crosses ? side.backward_lanes : 0));
}

TEST_CASE("Drawn roads: a shaky curve is followed, with the lanes that were asked for") {
    Random random(4);
    RoadStroke stroke{.forward_lanes = 2, .backward_lanes = 1, .lane_width = 3};
    for (int degrees = 0; degrees <= 180; ++degrees)
        stroke.points.push_back(random.normal(80, 0.3) * direction_of(degrees * pi / 180));
    const LaneGraph graph = lane_graph_of(road_from({.strokes = {stroke}, .pavements = false}));
    std::vector<double> radii;
    for (const GraphLane& lane : graph.lanes)
        radii.push_back(norm(lane.centre.point_at(lane.centre.length() / 2)));
    std::ranges::sort(radii);
    CHECK_THAT(radii, Catch::Matchers::Approx(std::vector{78.5, 81.5, 84.5}).margin(1));
}

TEST_CASE("Drawn roads: ends join, lights govern every arm, and roads apart stay apart") {
    require_joined(lane_graph_of(road_from({{{{{-150, 0}, {0, 0}}, 2, 2}, {{{1, 0}, {150, 40}}}}})));
    const RoadStroke lit{.points = {{0, -150}, {0, 150}}, .lights = true};
    CHECK(count_stop_lines(lane_graph_of(road_from({{main_road, lit}})), Control::traffic_light) == 4);
    CHECK(road_from({{main_road, {{{-150, 30}, {150, 30}}}}}).junctions.empty());
    const RoadStroke loop{{{-100, 0}, {60, 0}, {90, 40}, {50, 90}, {0, 60}, {0, -100}}};
    CHECK(road_from({{loop}}).junctions.size() == 1);
}

TEST_CASE("Drawn roads: a stroke that cannot be a road is refused with the cause") {
    CHECK_THROWS_WITH(road_from({{main_road, main_road}}), ContainsSubstring("runs along"));
    CHECK_THROWS_WITH(road_from({{{{{0, 0}, {3, 0}}}}}), ContainsSubstring("shorter"));
    CHECK_THROWS_WITH(road_from({{{{{0, 0}, {60, 0}, {0, 2}}}}}), ContainsSubstring("too tightly"));
    CHECK_THROWS_WITH(road_from({{{{{0, 0}, {1e7, 0}}}}}), ContainsSubstring("50 km"));
}
