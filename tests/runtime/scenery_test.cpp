#include <catch2/catch_all.hpp>

#include "runtime/app/scenery/dressing.h"
#include "runtime/app/scenery/editing.h"
#include "runtime/core/random.h"
#include "runtime/lanes/road_map.h"
#include "runtime/metrics/request/scenery_checks.h"
#include "runtime/render/camera/wires.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/road/fit/fit_road.h"
#include "runtime/road/scenery_names.h"
#include "runtime/road/validate.h"
#include "runtime/sight/line_of_sight.h"
#include "runtime/sim/play_alone.h"
#include "tests/support/lanes.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

/// By the even-odd rule.
bool is_inside(std::span<const Vec2> polygon, Vec2 point) {
    bool inside = false;
    Vec2 before = polygon.back();
    for (const Vec2 corner : polygon) {
        if ((corner.y > point.y) != (before.y > point.y) &&
            point.x < std::lerp(corner.x, before.x, (point.y - corner.y) / (before.y - corner.y)))
            inside = !inside;
        before = corner;
    }
    return inside;
}

bool fills(const SceneryObject& object, Vec2 point, double z) {
    return std::ranges::any_of(solids_of(object), [&](const Prism& solid) {
        return z > solid.bottom && z < solid.top && is_inside(solid.footprint, point);
    });
}

RoadNetwork town_crossroads() {
    return road_from({{{.points = {{-130, 0}, {130, 0}}}, {.points = {{0, -130}, {0, 130}}}}});
}

/// The ego drives east at 10 m/s. `other` is the one road user of the request.
Scenario event_with(RoadNetwork road, Actor other, std::optional<SceneryKind> behind) {
    Scenario scenario{.road = std::move(road),
                      .actors = {actor_at("ego", {{-60, -1.75}}, 10), std::move(other)}};
    scenario.request = {.parts = {{.actors = {"ego"}}, {.actors = {scenario.actors.back().id}}}};
    if (behind) scenario.request->parts.back().asked.choose(Key::behind, *behind);
    return scenario;
}

bool is_met(const Scenario& scenario) {
    const std::vector<Check> checks =
        scenery_checks_of(*scenario.request, scenario, play_alone(scenario, {8}));
    REQUIRE(checks.size() == 1);
    return checks.front().met;
}

}  // namespace

TEST_CASE("Scenery: convex parts cover a concave footprint once, and nothing else") {
    Random random(19);
    for (int round = 0; round < 40; ++round) {
        std::vector<Vec2> star;
        const int corners = random.integer(4, 24);
        for (int i = 0; i < corners; ++i)
            star.push_back(random.uniform(2, 20) *
                           direction_of(2 * pi * (i + random.uniform(0, 0.8)) / corners));
        if (round % 2 == 1) std::ranges::reverse(star);
        const auto parts = convex_parts_of(star);
        int wrong = 0;
        for (const std::vector<Vec2>& part : parts) {
            for (std::size_t i = 0; i < part.size(); ++i)
                wrong += cross(part[(i + 1) % part.size()] - part[i], part[(i + 2) % part.size()] - part[i]) <
                         -1e-9;
        }
        for (int i = 0; i < 100; ++i) {
            const Vec2 point{random.uniform(-20, 20), random.uniform(-20, 20)};
            wrong += std::ranges::count_if(parts, [&](const auto& part) { return is_inside(part, point); }) !=
                     static_cast<int>(is_inside(star, point));
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE(
    "Scenery: one sees under a tree, into a shelter and between parked cars, but not through a corner") {
    const SceneryObject tree = usual_scenery(SceneryKind::tree, {{0, 0}});
    CHECK(fills(tree, {0, 0}, 1));
    CHECK_FALSE(fills(tree, {1, 0}, 1));
    CHECK(fills(tree, {1, 0}, 4));
    const SceneryObject shelter = usual_scenery(SceneryKind::shelter, {{0, 0}, {4, 0}});
    CHECK(fills(shelter, {2, 0.72}, 1));
    CHECK_FALSE(fills(shelter, {2, -0.72}, 1));
    const SceneryObject cars = usual_scenery(SceneryKind::parked_row, {{0, 0}, {10.5, 0}});
    CHECK(fills(cars, {2, 0}, 1.2));
    CHECK_FALSE(fills(cars, {5.25, 0}, 0.5));
    SceneryObject hedge = usual_scenery(SceneryKind::hedge, {{0, 0}, {20, 0}, {20, 10}});
    CHECK(fills(hedge, {20.45, -0.4}, 1));
    hedge.rises = {0, 2, 2};
    CHECK(fills(hedge, {10.1, 0}, 2.9));
    CHECK_FALSE(fills(hedge, {10.1, 0}, 3.2));
}

TEST_CASE("Scenery: what is impossible is refused by name") {
    const auto validate_with = [](const std::function<void(SceneryObject&)>& change) {
        RoadNetwork road{.scenery = {usual_scenery(SceneryKind::wall, {{0, 0}, {5, 0}})}};
        road.scenery.front().id = "garden";
        change(road.scenery.front());
        validate(road);
    };
    CHECK_NOTHROW(validate_with([](SceneryObject&) {}));
    CHECK_THROWS_WITH(validate_with([](SceneryObject& wall) { wall.height = NAN; }),
                      ContainsSubstring("garden"));
    CHECK_THROWS_WITH(validate_with([](SceneryObject& wall) { wall.width = 0; }),
                      ContainsSubstring("three corners"));
    CHECK_THROWS_WITH(validate_with([](SceneryObject& wall) { wall.rises = {1}; }),
                      ContainsSubstring("one rise"));
    CHECK_THROWS_WITH(validate_with([](SceneryObject& wall) { wall.points[1].x = 9e7; }),
                      ContainsSubstring("km long"));
}

TEST_CASE("Scenery: an edit follows the ground over a crest, and makes a generated object the user's") {
    RoadNetwork road = road_from({{{.points = {{0, 0}, {200, 0}}}}});
    road.roads.front().elevation = {{0, 0, 0.08, -0.0004}};
    CHECK(put_scenery(road, usual_scenery(SceneryKind::wall, {{20, 8}, {180, 8}})) == "wall1");
    for (const double x : {30.0, 70.0, 100.0, 170.0}) {
        const double top = 0.08 * x - 0.0004 * x * x + 2;
        CHECK(fills(road.scenery.front(), {x, 8}, top - 0.25));
        CHECK_FALSE(fills(road.scenery.front(), {x, 8}, top + 0.25));
    }
    road.scenery.push_back({"roadside_wall1", SceneryKind::wall, {{20, -8}, {22, -8}}, 0.3, 1.44, 2});
    CHECK(put_scenery(road, moved(road.scenery.back(), {{79, 0}})) == "wall2");
    REQUIRE(road.scenery.size() == 2);
    CHECK_THAT(road.scenery.back().z, WithinAbs(4, 0.02));
}

TEST_CASE("Scenery: dressing stands on no lane, and hides no place on the road from one within 55 m") {
    const RoadNetwork bend =
        road_from({{{.points = {{-130, 0}, {-40, 0}, {-12, 8}, {6, 30}, {10, 60}, {10, 140}}}}});
    Scenario scenario{.road = GENERATE_COPY(0, 1) == 0 ? town_crossroads() : bend};
    dress(scenario, {.has_new_road = true});
    validate(scenario);
    for (const SceneryKind kind : {SceneryKind::building, SceneryKind::tree, SceneryKind::pole})
        CHECK(scenery_of_kind(scenario.road, kind).size() >= 6);

    const Surroundings surroundings(scenario.road, {});
    std::vector<Vec2> places;
    int covered = 0;
    for (const GraphLane& lane : lane_graph_of(scenario.road).lanes) {
        for (const Vec2 place : lane.centre.points()) {
            places.push_back(place);
            for (const auto* part : surroundings.scenery().near({place, place}))
                covered += is_inside(part->prism.footprint, place);
        }
    }
    CHECK(covered == 0);
    Random random(3);
    int hidden = 0, hidden_from_afar = 0;
    for (int round = 0; round < 3000; ++round) {
        const std::array boxes{ActorBox{ActorType::car, typical_size(ActorType::car), {random.pick(places)}},
                               ActorBox{ActorType::pedestrian, {0.3, 0.35, 1.15}, {random.pick(places)}}};
        const double apart = distance(boxes[0].state.position, boxes[1].state.position);
        if (apart > 3 && apart < 140 && !LineOfSight(surroundings, boxes, 0).sees(1))
            ++(apart < 55 ? hidden : hidden_from_afar);
    }
    CHECK(hidden == 0);
    CHECK(hidden_from_afar > 0);
}

TEST_CASE("Scenery: a child comes out from behind each kind that can hide one") {
    const SceneryKind kind =
        GENERATE(SceneryKind::building, SceneryKind::wall, SceneryKind::hedge, SceneryKind::tree,
                 SceneryKind::barrier, SceneryKind::pole, SceneryKind::shelter, SceneryKind::parked_row);
    const double side = kind == SceneryKind::wall || kind == SceneryKind::shelter ? 1 : -1;
    CAPTURE(name_of(kind));
    Actor child = actor_at("child", {{0, side * 10}, -side * pi / 2}, 1.4, ActorType::pedestrian);
    child.size = {0.3, 0.35, 1.15};
    Scenario scenario = event_with(road_from({{{.points = {{-100, 0}, {60, 0}}}}}), child, kind);
    CHECK_FALSE(is_met(scenario));
    dress(scenario, {.seconds = 8});
    REQUIRE(scenario.road.scenery.size() == 1);
    CHECK(scenario.road.scenery.front().kind == kind);
    CHECK(is_met(scenario));
    int touches = 0;
    for (const Track& track : play_alone(scenario, {8}).tracks) {
        for (const ActorState& state : track.states) {
            for (const Vec2 corner : corners_of(box_of(scenario.actor(track.actor).size, state)))
                touches += fills(scenario.road.scenery.front(), corner, 0.5);
        }
    }
    CHECK(touches == 0);

    scenario.road.scenery.front().height = 0.3;
    CHECK_FALSE(is_met(scenario));
}

TEST_CASE("Scenery: a building hides a car on the side road only if that is asked for") {
    const Actor car = actor_at("car", {{1.75, -85}, pi / 2}, 14);
    Scenario open = event_with(town_crossroads(), car, std::nullopt);
    dress(open, {.has_new_road = true, .seconds = 8});
    const Rollout rollout = play_alone(open, {8});
    CHECK(frames_hidden_by(open.road.scenery, open, rollout.tracks[0], rollout.tracks[1]) == 0);

    Scenario asked = event_with(town_crossroads(), car, SceneryKind::building);
    dress(asked, {.has_new_road = true, .seconds = 8});
    CHECK(frames_hidden_by(asked.road.scenery, asked, rollout.tracks[0], rollout.tracks[1]) > 40);
}

TEST_CASE("Scenery: wireframes have its poles, parked cars and cones, and no buildings") {
    const RoadNetwork road{.scenery = {usual_scenery(SceneryKind::pole, {{0, 0}, {9, 0}}),
                                       usual_scenery(SceneryKind::parked_row, {{0, 5}, {10.5, 5}}),
                                       usual_scenery(SceneryKind::cone, {{3, 3}}),
                                       usual_scenery(SceneryKind::building, {{0, 9}, {9, 9}, {9, 19}})}};
    std::map<std::string_view, int> counts;
    for (const Wire& wire : wires_of(road))
        ++counts[wire.kind == WireKind::pole ? "pole" : name_of(wire.actor->type)];
    CHECK(counts == std::map<std::string_view, int>{{"pole", 2}, {"car", 2 * 4}, {"object", 4}});
}

TEST_CASE("Junction heights: lanes that cross at different heights are laid on one surface") {
    LaneGraph graph = crossroads(Control::none);
    Random random(7);
    for (GraphLane& lane : graph.lanes) {
        const double bump = lane.in_junction ? random.uniform(-0.2, 0.2) : 0;
        for (std::size_t i = 0; i < lane.z.size(); ++i)
            lane.z[i] = 0.02 * lane.centre.points()[i].x +
                        bump * std::sin(pi * lane.centre.stations()[i] / lane.centre.length());
    }
    const auto greatest_step = [](const LaneGraph& lanes) {
        double greatest = 0;
        for (const GraphLane& one : lanes.lanes) {
            for (const GraphLane& other : lanes.lanes) {
                for (std::size_t i = 0; one.in_junction && other.in_junction && i < one.z.size(); ++i) {
                    const Projection near = other.centre.project(one.centre.points()[i]);
                    if (near.distance < 0.5)
                        greatest =
                            std::max(greatest, std::abs(one.z[i] - other.centre.value_at(other.z, near.s)));
                }
            }
        }
        return greatest;
    };
    CHECK(greatest_step(graph) > 0.15);
    const LaneGraph fitted = lane_graph_of(fit_road(graph, {.marks_junctions = true}));
    CHECK(greatest_step(fitted) < 0.03);
    for (const GraphLane& lane : fitted.lanes) {
        for (const int next : lane.successors)
            CHECK_THAT(lane.z.back(), WithinAbs(fitted.lanes[next].z.front(), 0.001));
    }
}
