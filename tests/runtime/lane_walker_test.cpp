#include <catch2/catch_all.hpp>

#include "runtime/core/random.h"
#include "runtime/lanes/lane_networks.h"
#include "runtime/lanes/lane_path.h"
#include "tests/support/lanes.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;

namespace {

/// Lane 0 runs east for 10 m, and forks into lane 1, which turns north, and lane 2, which goes on for 20 m.
LaneGraph fork_of_two() {
    LaneGraph graph;
    add_lane(graph, {{0, 0}, {10, 0}});
    add_lane(graph, {{10, 0}, {15, 0}, {15, 5}});
    add_lane(graph, {{10, 0}, {30, 0}});
    graph.link(0, 1);
    graph.link(0, 2);
    return graph;
}

const auto first_link = [](int /*lane*/, const auto& links) { return links[0]; };

}  // namespace

TEST_CASE("Lane walker: it asks only at forks, goes both ways, and says what is left at a dead end") {
    const LaneGraph graph = fork_of_two();
    int asked = 0;
    const auto last_link = [&](int /*lane*/, std::span<const int> links) {
        ++asked;
        return links.back();
    };
    LaneWalker ahead(GraphLanes{graph}, {0, 4}, last_link);
    CHECK(ahead.advance(5) == 0);
    CHECK(asked == 0);
    CHECK(ahead.advance(5) == 0);
    CHECK(ahead.lane() == 2);
    CHECK(ahead.point().s == Approx(4));
    CHECK(ahead.advance(23) == Approx(7));
    CHECK(ahead.point().s == Approx(20));

    LaneWalker back(GraphLanes{graph, false}, ahead.point(), last_link);
    CHECK(back.advance(23) == 0);
    CHECK(back.lane() == 0);
    CHECK(back.point().s == Approx(7));
    CHECK(back.advance(9) == Approx(2));
    CHECK(asked == 1);
}

TEST_CASE("Lane walker: a loop of lanes without length ends the walk") {
    LaneGraph graph{{{.centre = Polyline({{0, 0}})}, {.centre = Polyline({{0, 0}})}}};
    graph.link(0, 1);
    graph.link(1, 0);
    CHECK(LaneWalker(GraphLanes{graph}, {}, first_link).advance(5) == 5);
}

TEST_CASE("Lane walker: many short steps on a GPU's view end where one long step on the map does") {
    const RoadMap map(roundabout());
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        const LanePoint start{random.integer(0, static_cast<int>(map.lanes.size()) - 1)};
        const auto choose = cheapest([salt = random.next()](int lane) { return Random(salt + lane).next(); });
        LaneWalker stepwise(ViewLanes{map}, start, choose);
        double metres = 0;
        for (int step = 0; step < 30; ++step) {
            const double length = random.uniform(0, 9);
            const Vec2 before = map.line(stepwise.lane()).point_at(stepwise.point().s);
            stepwise.advance(length);
            metres += length;
            REQUIRE(distance(before, map.line(stepwise.lane()).point_at(stepwise.point().s)) < length + 0.01);
        }
        LaneWalker at_once(MapLanes{map}, start, choose);
        at_once.advance(metres);
        REQUIRE(at_once.lane() == stepwise.lane());
        REQUIRE(at_once.point().s == Approx(stepwise.point().s).margin(1e-9));
    }
}

TEST_CASE("Lane path: it goes straight on unless told otherwise, and takes no lane twice") {
    LaneGraph graph = fork_of_two();
    CHECK(lanes_through(graph, {0}, 50, 50) == std::vector{0, 2});
    CHECK(lanes_through(graph, {1}, 50, 50) == std::vector{0, 1});
    CHECK(lanes_through(graph, {0}, 50, 50, [](int lane) { return lane; }) == std::vector{0, 1});
    CHECK(centre_line_of(graph, std::vector{0, 2}).line.length() == Approx(30));
    graph.link(2, 0);
    CHECK(lanes_through(graph, {0}, 0, 1000) == std::vector{0, 2});
}
