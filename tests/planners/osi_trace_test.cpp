#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/simulate.h"
#include "runtime/core/locations.h"
#include "runtime/lanes/road_map.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/road/scenery_solids.h"
#include "tests/planners/stacks.h"
#include "tests/support/lanes.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;

namespace {

/// The messages, as the standard's own package reads them.
Json exported(const Scenario& scenario, const std::string& type, const std::string& name = "x.osi",
              const std::string& profile = "") {
    const TemporaryFolder folder;
    write_files(outputs_of(shipped_plugins(), scenario, folder / name, profile));
    return osi_judgement({"trace", folder / name, type});
}

Vec2 plane_of(const Json& vector) {
    return {vector.at("x"), vector.at("y")};
}

Json list_in(const Json& message, const char* key) {
    return message.value(key, Json::array());
}

/// Collects the ids that a message gives out, and those that it refers to.
void collect_ids(const Json& value, std::multiset<std::string>& given, std::set<std::string>& named) {
    if (!value.is_structured()) return;
    for (const auto& [key, child] : value.items()) {
        if (key == "id") given.insert(child.at("value").get<std::string>());
        for (const Json& id : !key.ends_with("_id") ? Json::array()
                              : child.is_array()    ? child
                                                    : Json::array({child}))
            named.insert(id.at("value").get<std::string>());
        collect_ids(child, given, named);
    }
}

void check_ids(const Json& truth) {
    std::multiset<std::string> given;
    std::set<std::string> named;
    collect_ids(truth, given, named);
    CHECK(std::ranges::adjacent_find(given) == given.end());
    CHECK(std::ranges::includes(given, named));
}

Polyline centre_line_in(const Json& lane) {
    std::vector<Vec2> points;
    for (const Json& point : lane.at("classification").at("centerline")) points.push_back(plane_of(point));
    return Polyline(points);
}

/// The shipped example, for half a second.
Scenario crossroads_example() {
    Scenario scenario = open_scenario(shipped_plugins(), resource_folder() / "examples/crossroads.nearmiss");
    Rollout& rollout = scenario.rollouts.back();
    rollout.frame_count = 6;
    std::erase_if(rollout.tracks, [](const Track& track) { return track.first_frame > 5; });
    for (Track& track : rollout.tracks) track = track.between(0, 5);
    return scenario;
}

}  // namespace

TEST_CASE("OSI: each of our fields has the standard's name, number and type") {
    require_osi_judges();
    const TemporaryFolder folder;
    write_descriptor_set(folder / "osi.desc");
    const Json judged = osi_judgement({"schema", folder / "osi.desc"});
    CHECK(judged.at("compared") > 200);
    CHECK(judged.at("differences") == Json::array());
}

TEST_CASE("OSI: a trace holds each road user, lane and light of the rollout") {
    require_osi_judges();
    const Scenario scenario = crossroads_example();
    const Rollout& rollout = scenario.rollouts.back();
    const Json views = exported(scenario, "SensorView");
    REQUIRE(views.size() == 6);
    CHECK(views[5]["timestamp"]["nanos"] == 500'000'000);
    const Json& truth = views[5]["global_ground_truth"];
    check_ids(truth);

    std::map<std::string, Json> lanes;
    for (const Json& lane : truth["lane"]) lanes[lane["id"]["value"]] = lane;
    REQUIRE(truth["moving_object"].size() == rollout.tracks.size());
    for (const Json& object : truth["moving_object"]) {
        const Actor& actor =
            scenario.actor(object["source_reference"][0]["identifier"][1].get<std::string>());
        const ActorState& state = *rollout.find_track(actor.id)->at(5);
        const Json& base = object["base"];
        CHECK(plane_of(base["position"]) == state.position);
        CHECK(base["position"]["z"] == state.z + actor.size.height / 2);
        CHECK(base["orientation"]["yaw"] == state.heading);
        CHECK(base["dimension"]["length"] == actor.size.length);
        CHECK(norm(plane_of(base["velocity"])) == Approx(std::abs(state.speed)));
        CHECK((object["id"] == views[5]["host_vehicle_id"]) == (actor.id == ego_id));
        if (actor.id != ego_id) continue;
        const Json& lane = lanes.at(object["assigned_lane_id"][0]["value"]);
        CHECK(lane["classification"]["is_host_vehicle_lane"] == true);
        CHECK(std::abs(centre_line_in(lane).project(state.position).offset) < 1);
    }

    // The lanes that traffic drives on are derived in another way.
    std::vector<Polyline> centres;
    for (const auto& [id, lane] : lanes) {
        if (lane["classification"].contains("centerline")) centres.push_back(centre_line_in(lane));
    }
    const auto map = road_map_of(scenario.road);
    for (const GraphLane& lane : map->graph().lanes) {
        if (lane.type != LaneType::driving) continue;
        const Vec2 middle = lane.centre.points()[lane.centre.points().size() / 2];
        CHECK(std::ranges::any_of(centres, [&](const Polyline& line) {
            return distance(line.point_at(line.project(middle).s), middle) < 0.05;
        }));
    }
    for (const auto& [id, lane] : lanes) {
        if (lane["classification"]["type"] != "TYPE_INTERSECTION") continue;
        const Json& pairing = lane["classification"]["lane_pairing"].at(0);
        const Polyline before = centre_line_in(lanes.at(pairing["antecessor_lane_id"]["value"]));
        const Vec2 start = centre_line_in(lane).points().front();
        CHECK(std::min(distance(before.points().front(), start), distance(before.points().back(), start)) <
              0.05);
    }

    REQUIRE_FALSE(truth["traffic_light"].empty());
    const std::map<std::string, Light> lights{
        {"COLOR_RED", Light::red}, {"COLOR_YELLOW", Light::amber}, {"COLOR_GREEN", Light::green}};
    for (const Json& bulb : truth["traffic_light"]) {
        const auto program = std::ranges::find(
            scenario.signals, bulb["source_reference"][0]["identifier"][0].get<std::string>(),
            &SignalProgram::signal);
        REQUIRE(program != scenario.signals.end());
        CHECK((bulb["classification"]["mode"] == "MODE_CONSTANT") ==
              (program->light_at(5) == lights.at(bulb["classification"]["color"])));
    }
}

TEST_CASE("OSI: the first message has the whole map, and later ones what is near the ego") {
    require_osi_judges();
    Scenario scenario{road_from({{{{{0, 0}, {900, 0}}, 1, 1}, {{{700, -60}, {700, 60}}}}})};
    scenario.road.credit = "© somebody";
    scenario.road.scenery = {
        {"hut", SceneryKind::building, {{20, 10}, {30, 10}, {30, 14}, {20, 14}}, 0, 0, 3}};
    scenario.conditions = {Weather::fog, 90, RoadState::icy};
    scenario.actors = {actor_at("ego", {{40, -1.75}}, 15),
                       actor_at("deer", {{60, 30}}, 0, ActorType::animal)};
    scenario =
        simulate(shipped_plugins(), scenario, {.seconds = 0.2, .planner = "none", .has_fixed_length = true});
    const Json truths = exported(scenario, "GroundTruth", "x.osi", "ground-truth");
    CHECK(exported(scenario, "GroundTruth", "20270101T000000Z_gt_380_5290_3_x.osi") == truths);
    CHECK(truths[1]["lane"].size() < truths[0]["lane"].size());
    check_ids(truths[0]);
    check_ids(truths[1]);

    const Json& truth = truths[1];
    CHECK(truth["environmental_conditions"]["fog"] == "FOG_THICK");
    CHECK(truth["environmental_conditions"]["time_of_day"]["seconds_since_midnight"] == 5400);
    CHECK(truth["lane"][0]["classification"]["road_condition"]["surface_ice"] > 0);
    CHECK(truth["lane"][0]["source_reference"].back()["identifier"][0] == "© somebody");
    CHECK(truth["traffic_sign"][0]["main_sign"]["classification"]["value"]["value"] == 50);
    CHECK(truth["moving_object"][1]["type"] == "TYPE_ANIMAL");
    CHECK(list_in(truth["moving_object"][1], "assigned_lane_id").empty());
    const Json& hut = truth["stationary_object"].at(0)["base"];
    CHECK(distance(plane_of(hut["position"]), {25, 12}) < 1e-9);
    CHECK(hut["dimension"]["length"].get<double>() == Approx(10));
    CHECK(hut["dimension"]["width"].get<double>() == Approx(4));

    // The ego's lane lies between the centre line and the kerb.
    const auto own = std::ranges::find_if(truth["lane"], [](const Json& lane) {
        return lane["classification"]["is_host_vehicle_lane"] == true;
    });
    REQUIRE(own != truth["lane"].end());
    for (const auto& [side, y] :
         {std::pair("left_lane_boundary_id", 0.0), {"right_lane_boundary_id", -3.5}}) {
        const auto boundary = std::ranges::find((truth["lane_boundary"]), (*own)["classification"][side][0],
                                                [](const Json& each) { return each["id"]; });
        CHECK((*boundary)["boundary_line"][0]["position"]["y"].get<double>() == Approx(y).margin(0.01));
    }
}

TEST_CASE("OSI: a scenario with no road, no ego or no actors has a trace too") {
    require_osi_judges();
    const Json alone = exported({.actors = {actor_at("truck", {{5, 6}}, 3, ActorType::truck)}}, "SensorView");
    CHECK(alone.at(0)["host_vehicle_id"] == alone[0]["global_ground_truth"]["moving_object"][0]["id"]);
    CHECK_FALSE(exported({crate_in_lane().road}, "SensorView").at(0)["global_ground_truth"]["lane"].empty());
}
