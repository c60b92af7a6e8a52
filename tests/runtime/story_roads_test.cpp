#include <catch2/catch_all.hpp>

#include "runtime/core/random.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/road/reference_line.h"
#include "runtime/story/roads.h"

using namespace nearmiss;
using namespace nearmiss::story;
using Catch::Approx;

namespace {

Lane lane_of(int id, LaneType type = LaneType::driving) {
    return {.id = id, .type = type, .width = {{.a = 3}}};
}

/// A driving lane each way, and on the right a lane that no traffic uses.
Road road_of(std::string id, Pose start, double length, double curvature = 0) {
    return {.id = std::move(id),
            .curves = {{0, start, length, Clothoid{curvature, curvature}}},
            .sections = {{.lanes = {lane_of(1), lane_of(-1), lane_of(-2, LaneType::other)}}}};
}

/// Road 0 runs east from the origin for 100 m, and road 1 runs west for 50 m to meet its end.
RoadNetwork end_to_end() {
    RoadNetwork network{{road_of("a", {}, 100), road_of("b", {{150, 0}, pi}, 50)}};
    network.roads[0].successor = {"b", Contact::end};
    std::vector<Lane>& lanes = network.roads[1].sections[0].lanes;
    lanes = {lane_of(2, LaneType::other), lane_of(1), lane_of(-1)};
    for (Lane& lane : network.roads[0].sections[0].lanes) lane.successors = {-lane.id};
    return network;
}

}  // namespace

TEST_CASE("Story roads: travel follows any lane, with the traffic or against it, over a road's end") {
    const Roads roads(end_to_end());
    const int lane = GENERATE(1, -1, -2);
    const RoadPlace start{0, 90, lane, 0.4};
    const Roads::Travel there = roads.travel({start}, 30, {});
    CHECK(distance(roads.pose_of(there.place).position, roads.pose_of(start).position + Vec2{30, 0}) < 1e-6);
    CHECK_FALSE((there.along || there.is_at_end || there.had_choice));
    CHECK(roads.distance_along({start}, there.place).value() == Approx(30));
    CHECK(roads.distance_along({start, false}, there.place).value() == Approx(-30));

    const Roads::Travel back = roads.travel(there, -30, {});
    CHECK(back.along);
    CHECK(distance(roads.pose_of(back.place).position, roads.pose_of(start).position) < 1e-6);
    const Roads::Travel end = roads.travel(there, 500, {});
    CHECK(end.is_at_end);
    CHECK(roads.pose_of(end.place).position.x == Approx(150));
}

TEST_CASE("Story roads: where a lane ends within its road, its traffic goes on in line") {
    RoadNetwork network{{road_of("a", {}, 100)}};
    network.roads[0].sections.push_back({.s = 50, .lanes = {lane_of(1), lane_of(-1)}});
    const Roads roads(network);
    const Roads::Travel there = roads.travel({{0, 40, -2}}, 30, {});
    CHECK_FALSE(there.is_at_end);
    CHECK(there.place.lane == -1);
    CHECK(distance(roads.pose_of(there.place).position, {70, -4.5}) < 1e-6);
}

TEST_CASE("Story roads: a route settles a fork, and the distance along it is what was travelled") {
    const Roads roads(road_from({{{{{-100, 0}, {100, 0}}}, {{{0, -100}, {0, 100}}}}}));
    const auto travel_at = [&](const Pose& pose) {
        const RoadPlace place = roads.locate(pose).value();
        return Roads::Travel{place, roads.runs_along(place)};
    };
    const Roads::Travel start = travel_at({{-60, -1.75}});
    const Roads::Travel straight = roads.travel(start, 120, {});
    CHECK(straight.had_choice);
    CHECK(distance(roads.pose_of(straight.place).position, {60, -1.75}) < 0.1);

    for (const Pose& goal : {Pose{{1.75, 60}, pi / 2}, Pose{{-1.75, -60}, -pi / 2}}) {
        const RoadPlace place = travel_at(goal).place;
        const Roads::Travel turned = roads.travel(start, roads.distance_along(start, place).value(),
                                                  roads.route_between(start, place));
        CHECK_FALSE(turned.had_choice);
        CHECK(distance(roads.pose_of(turned.place).position, goal.position) < 0.01);
    }
}

TEST_CASE("Story roads: height tells a bridge from the road under it, and a ramp from its own next turn") {
    RoadNetwork network{{road_of("under", {{-50, 0}}, 100), road_of("bridge", {{0, -50}, pi / 2}, 100),
                         road_of("ramp", {{500, 0}}, 300, 1.0 / 20)}};
    network.roads[1].elevation = {{.a = 6}};
    network.roads[2].elevation = {{.b = 0.04}};
    const Roads roads(network);
    for (const double heading : {0.0, pi / 2}) {
        CHECK(roads.locate({{1.5, -1.5}, heading}, {{1, true}}, 0)->road == 0);
        CHECK(roads.locate({{1.5, -1.5}, heading}, {{0, true}}, 6)->road == 1);
    }
    // Away from the crossing, a wrong height does not take an actor off the only road there is.
    CHECK(roads.locate({{1.5, 30}, pi / 2}, {}, 0)->road == 1);
    for (const double s : {30.0, 30 + 40 * pi, 30 + 80 * pi})
        CHECK(roads.locate(roads.pose_of({2, s, -1}), {}, roads.z_of({2, s}))->s == Approx(s));
}

TEST_CASE("Story roads: a point is located on its road from any distance") {
    constexpr int side = 8;
    constexpr double apart = 2000;
    Random random(5);
    RoadNetwork network;
    for (int index = 0; index < side * side; ++index) {
        const int column = index % side, row = index / side;
        network.roads.push_back(road_of(std::to_string(index),
                                        {{apart * column, apart * row}, random.uniform(-pi, pi)},
                                        random.uniform(5, 60), random.uniform(0, 0.04)));
    }
    const Roads roads(network);
    for (int round = 0; round < 500; ++round) {
        const auto road = static_cast<std::size_t>(random.integer(0, side * side - 1));
        // To the right, which is the outside of each bend.
        const double s = random.uniform(0, roads.length(road)), t = 3 - std::exp(random.uniform(0, 6.5));
        const RoadPlace place = roads.locate(pose_at(network.roads[road], s) * Pose{{0, t}}).value();
        REQUIRE(place.road == road);
        REQUIRE(place.s == Approx(s).margin(1e-6));
        REQUIRE(roads.t_of(place) == Approx(t).margin(1e-6));
    }
    CHECK_FALSE(roads.distance_along({{0, 1, -1}}, {1, 1, -1}));
    CHECK_FALSE(Roads(RoadNetwork()).locate({}));
}

TEST_CASE("Story roads: they are built once for each road") {
    RoadNetwork network = end_to_end();
    const auto first = roads_of(network);
    CHECK(roads_of(end_to_end()) == first);
    network.roads[0].id = "other";
    CHECK(roads_of(network)->named("other") == 0U);
    CHECK(first->named("a") == 0U);
}
