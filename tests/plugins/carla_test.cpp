#include <cstdlib>

#include <catch2/catch_all.hpp>
#include <fmt/format.h>
#include <pugixml.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/core/json.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/road/reference_line.h"
#include "tests/plugins/judges.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

constexpr int frames = 81;

/// An actor whose centre is at `place(seconds)`, and that faces the way it goes.
void add_actor(Scenario& scenario, const std::string& id, ActorType type,
               const std::function<Vec2(double)>& place, int first_frame = 0, int end_frame = frames) {
    Track track{id, "test", first_frame};
    double heading = 0;
    for (int frame = first_frame; frame < end_frame; ++frame) {
        const Vec2 step = place(time_of(frame + 1)) - place(time_of(frame));
        if (norm(step) > 0) heading = heading_of(step);
        track.states.push_back({place(time_of(frame)), 0, heading, norm(step) / frame_seconds});
    }
    scenario.actors.push_back({id, type, typical_size(type), first_frame, track.states[0]});
    scenario.rollouts.back().tracks.push_back(std::move(track));
}

/// Has an actor for each way in which ScenarioRunner's controllers fail or stray.
Scenario awkward_scene() {
    Scenario scenario{road_from({{{{{0, 0}, {400, 0}}}}})};
    scenario.road.roads.front().crossings = {{100, 4}};
    scenario.conditions.weather = Weather::snow;
    scenario.account.prompt = "at 50 km/h " + std::string(300, 'x');
    scenario.rollouts = {{frames}};
    add_actor(scenario, "ego", ActorType::car, [](double t) { return Vec2{20 + 10 * t, -0.6}; });
    add_actor(scenario, "creeps", ActorType::car,
              [](double t) { return Vec2{200 + 0.5 * std::min(t, 1.0), -2}; });
    add_actor(scenario, "parked", ActorType::van, [](double) { return Vec2{150, -6}; });
    add_actor(scenario, "leaves", ActorType::truck, [](double t) { return Vec2{300 + 25 * t, -2}; }, 0, 40);
    add_actor(scenario, "comes late", ActorType::car, [](double t) { return Vec2{430 - 15 * t, 2}; }, 20);
    add_actor(scenario, "one frame", ActorType::car, [](double) { return Vec2{50, 2}; }, 1, 2);
    add_actor(scenario, "cyclist", ActorType::bicycle, [](double t) { return Vec2{90, -20 + 4 * t}; });
    add_actor(scenario, "waits", ActorType::pedestrian,
              [](double t) { return Vec2{100, -5 + 1.5 * std::clamp(t - 2, 0.0, 4.0)}; });
    add_actor(scenario, "turns back", ActorType::pedestrian,
              [](double t) { return Vec2{110, -2 * std::abs(t - 3)}; });
    add_actor(scenario, "circles", ActorType::pedestrian,
              [](double t) { return Vec2{130, 9} + 3 * direction_of(t / 2); });
    add_actor(scenario, "stands", ActorType::pedestrian, [](double) { return Vec2{120, -5}; });
    add_actor(scenario, "deer", ActorType::animal, [](double t) { return Vec2{140, -40 + 10 * t}; }, 10, 70);
    add_actor(scenario, "ball", ActorType::object,
              [](double t) { return Vec2{105, -5 + 3 * std::min(t, 2.0)}; });
    // It backs round a corner, and drives out of it again.
    add_actor(scenario, "reverses", ActorType::car,
              [](double t) { return Vec2{250, 10} + 8 * direction_of(-0.3 * std::abs(t - 4)); });
    for (ActorState& state : std::span(scenario.rollouts[0].tracks.back().states).first(40)) {
        state.heading = wrap_angle(state.heading + pi);
        state.speed = -state.speed;
    }
    return scenario;
}

pugi::xml_document exported(const Scenario& scenario, std::size_t file = 0) {
    pugi::xml_document document;
    REQUIRE(document.load_string(
        outputs_of(shipped_plugins(), scenario, "x.xosc", "carla").at(file).bytes.c_str()));
    return document;
}

/// What lies at `path` below the entity's maneuver.
pugi::xpath_node_set in_maneuver(const pugi::xml_document& document, const std::string& name,
                                 const std::string& path) {
    return document.select_nodes(
        fmt::format("//ManeuverGroup[Actors/EntityRef/@entityRef = '{}']//{}", name, path).c_str());
}

double number_at(const pugi::xml_node& parent, const char* path) {
    return pugi::xpath_query(path).evaluate_number(parent);
}

void require_scenario_runner() {
    if (!std::getenv("NEARMISS_SCENARIO_RUNNER"))
        SKIP("NEARMISS_SCENARIO_RUNNER does not name a checkout of CARLA's ScenarioRunner");
}

/// What tests/plugins/scenario_runner/play.py saw.
Json play_in_scenario_runner(const Scenario& scenario, int ticks_per_frame) {
    const TemporaryFolder folder;
    export_as(scenario, folder / "x.xosc", "carla");
    const char* python = std::getenv("NEARMISS_CARLA_PYTHON");
    const ProcessResult result =
        run_process({python ? python : "python3", "-B", NEARMISS_SCENARIO_RUNNER_SCRIPT,
                     std::getenv("NEARMISS_SCENARIO_RUNNER"), folder / "x.xosc", folder / "played.json",
                     "--ticks-per-frame", std::to_string(ticks_per_frame)});
    INFO(result.output << result.errors);
    REQUIRE(result.status == 0);
    CHECK_THAT(result.output, !ContainsSubstring("already used"));
    return parse_json(read_file(folder / "played.json"));
}

void check_follows(const Scenario& scenario, const Json& played) {
    // The controller faces the way that the centre moves, which in a long vehicle's turn is not its heading.
    constexpr double most_turned = pi / 6;
    const Rollout rollout = current_rollout(scenario);
    CHECK(played["status"] == "SUCCESS");
    CHECK(played["egos"] == Json::array({"ego"}));
    REQUIRE(std::ssize(played["frames"]) == rollout.frame_count);
    for (const Track& track : rollout.tracks) {
        const ActorType type = scenario.actor(track.actor).type;
        const bool walks = type == ActorType::pedestrian || type == ActorType::animal;
        double farthest = 0;
        for (int frame = 0; frame < rollout.frame_count; ++frame) {
            CAPTURE(track.actor, frame);
            const Json& actors = played["frames"][frame]["actors"];
            // It is taken away in the frame after its last.
            if (frame != track.end_frame())
                REQUIRE(actors.contains(track.actor) == (track.at(frame) != nullptr));
            if (!track.at(frame)) continue;
            const Json& pose = actors[track.actor];
            if (!walks)
                REQUIRE(std::abs(wrap_angle(pose[2].get<double>() - track.at(frame)->heading)) < most_turned);
            farthest = std::max(farthest, distance({pose[0], pose[1]}, track.at(frame)->position));
        }
        CAPTURE(track.actor);
        CHECK(farthest < (walks ? 0.5 : 0.05));
    }
}

}  // namespace

TEST_CASE("CARLA: ScenarioRunner takes every kind of actor along its track, and then stops") {
    require_scenario_runner();
    const Scenario scenario = awkward_scene();
    const Json played = play_in_scenario_runner(scenario, GENERATE(2, 3));
    check_follows(scenario, played);
    CHECK(played["fog_density"] == 0);
    const TemporaryFolder folder;
    CHECK_NOTHROW(write_file(folder.path().string() + "/" + played["name"].get<std::string>() + ".txt", ""));

    const auto [right, left] = carriageway_at(scenario.road.roads.front(), 100);
    REQUIRE(played["crossing_corners"].size() == 5);
    for (const Json& corner : played["crossing_corners"]) {
        CHECK(std::abs(corner[0].get<double>() - 100) == Approx(2).margin(0.01));
        CHECK(std::abs(corner[1].get<double>()) == Approx((left - right) / 2).margin(0.01));
    }
}

TEST_CASE("CARLA: ScenarioRunner plays generated scenes, with their lights") {
    require_scenario_runner();
    const std::string prompt = GENERATE(
        "Euro NCAP CBNA", "Euro NCAP CPNA-25", "R157 cut-in", "a busy roundabout in the rain at night",
        "a crossroads with traffic lights, cyclists and pedestrians", "a motorway exit in left-hand traffic",
        "at a crossroads an oncoming bus turns left across our path",
        "a T-junction with traffic lights in left-hand traffic");
    CAPTURE(prompt);
    const Scenario scenario = generate(shipped_plugins(), {.prompt = prompt});
    const Json played = play_in_scenario_runner(scenario, 2);
    check_follows(scenario, played);
    constexpr std::array colours{"Off", "Green", "Yellow", "Red"};
    for (const SignalProgram& program : scenario.signals) {
        for (int frame = 1; frame < std::ssize(played["frames"]); ++frame) {
            CAPTURE(program.signal, frame);
            REQUIRE(played["frames"][frame]["lights"].at(program.signal) ==
                    colours[static_cast<std::size_t>(program.light_at(frame))]);
        }
    }
}

TEST_CASE(
    "CARLA: a vehicle's controller always has a next waypoint, which is neither due now nor where it is") {
    const Scenario scenario = awkward_scene();
    const pugi::xml_document document = exported(scenario);
    for (const std::string name : {"ego", "creeps", "parked", "cyclist", "comes late"}) {
        CAPTURE(name);
        CHECK(document.select_node(fmt::format("//Private[@entityRef = '{}']//Property[@name = 'module']"
                                               "[@value = 'vehicle_velocity_control']",
                                               name)
                                       .c_str()));
        const Track& track = *scenario.rollouts[0].find_track(name);
        const auto vertices = in_maneuver(document, name, "Vertex");
        REQUIRE(vertices.size() == track.states.size() + 1);
        const auto value = [&](std::size_t index, const char* axis) {
            return vertices[index].node().first_child().first_child().attribute(axis).as_double();
        };
        CHECK(vertices[track.states.size()].node().attribute("time").as_double() > 3600);
        for (std::size_t i = 1; i < track.states.size(); ++i) {
            REQUIRE(distance({value(i, "x"), value(i, "y")}, track.states[i].position) < 0.001);
            REQUIRE(vertices[i].node().attribute("time").as_double() ==
                    Approx(time_of(static_cast<int>(i)) - 0.001));
            REQUIRE(value(i, "z") != value(i + 1, "z"));
        }
    }
    CHECK(
        in_maneuver(document, "leaves", "Event[.//DeleteEntityAction]//Property[@value = 'external_control']")
            .size() == 1);
    CHECK(in_maneuver(document, "reverses", "Trajectory").size() > 10);
    CHECK(number_at(document, "//Act/StopTrigger//SimulationTimeCondition/@value") == Approx(8).margin(0.01));
    CHECK(document.select_node("//Act[StopTrigger//Condition/@name != StartTrigger//Condition/@name]"));
    CHECK(document.select_node(
        "//ScenarioObject[@name = 'comes late']//Property[@name = 'physics'][@value = 'off']"));
}

TEST_CASE("CARLA: a walker's speeds add up to its path, and it gets a new path where it turns back") {
    const pugi::xml_document document = exported(awkward_scene());
    std::map<int, double> paces;
    for (const pugi::xpath_node& event : in_maneuver(document, "waits", "Event[.//SpeedAction]"))
        paces[frame_nearest(number_at(event.node(), ".//SimulationTimeCondition/@value"))] =
            number_at(event.node(), ".//AbsoluteTargetSpeed/@value");
    CHECK(paces == std::map<int, double>{{0, 0}, {20, 1.5}, {60, 0}});
    CHECK(in_maneuver(document, "waits", "WorldPosition[@y < -4.9]").empty());
    CHECK(in_maneuver(document, "turns back", "Trajectory").size() == 2);
    CHECK(in_maneuver(document, "stands", "Trajectory").empty());
}

TEST_CASE("CARLA: the description is a file name, snow is not fog, and a crossing has an outline") {
    Scenario scenario = awkward_scene();
    const std::string description = exported(scenario).select_node("//@description").attribute().value();
    CHECK_THAT(description, ContainsSubstring("50 km_h") && !ContainsSubstring("/"));
    CHECK(description.size() <= 200);
    CHECK(number_at(exported(scenario), "//Fog/@visualRange") >= 1000);
    scenario.conditions.weather = Weather::fog;
    CHECK(number_at(exported(scenario), "//Fog/@visualRange") == 120);
    CHECK(number_at(exported(scenario, 1), "count(//object[@type = 'crosswalk']/outline/cornerLocal)") == 5);
    const Scenario again = open_as("x.xodr", outputs_of(shipped_plugins(), scenario, "x.xodr").front().bytes);
    CHECK(again.road.roads.at(0).crossings.at(0).s == Approx(100));
    CHECK(again.road.roads.at(0).crossings.at(0).width == Approx(4));
}

TEST_CASE("CARLA: a light is named by the place of its post, in events without a dot in their names") {
    Scenario scenario = awkward_scene();
    scenario.road.roads.front().signals = {{"7", Control::traffic_light, 200, -5, {-1}}};
    scenario.signals = {{"7", {{Light::red, 7}, {Light::green, 100}}}};
    CHECK(number_at(exported(scenario), "count(//TrafficSignalStateAction[@name = 'pos=200.00,5.00'])") == 2);
    CHECK(number_at(exported(scenario), "count(//Story//*[contains(@name, '.')][not(@state)])") == 0);

    scenario.road.edited = false;
    std::string& map = scenario.road.opendrive_source =
        outputs_of(shipped_plugins(), scenario, "x.xodr").front().bytes;
    map.replace(map.find("s=\"200\""), 7, "s=\"220\"");
    CHECK(number_at(exported(scenario), "count(//TrafficSignalStateAction[@name = 'pos=220.00,5.00'])") == 2);
}

TEST_CASE("CARLA: the export's check names what ScenarioRunner cannot play") {
    Scenario scenario = awkward_scene();
    const auto faults = [&] {
        return faults_in(shipped_plugins(), scenario,
                         outputs_of(shipped_plugins(), scenario, "x.xosc", "carla"), "carla");
    };
    CHECK(faults().empty());
    scenario.rollouts[0].tracks[0] = scenario.rollouts[0].tracks[0].between(5, frames);
    scenario.actors[0].first_frame = 5;
    add_actor(scenario, "far", ActorType::car, [](double) { return Vec2{0, 5e6}; });
    const std::vector<ExportFault> found = faults();
    REQUIRE(found.size() == 2);
    CHECK_THAT(found[0].text, ContainsSubstring("ego appears later"));
    CHECK_THAT(found[1].text, ContainsSubstring("far is too far"));
}
