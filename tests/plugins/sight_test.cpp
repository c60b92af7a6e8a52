#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/core/files.h"
#include "runtime/extension/renderer.h"
#include "runtime/metrics/report.h"
#include "runtime/road/scenery_solids.h"
#include "runtime/scenario/equipment_settings.h"
#include "tests/plugins/command_line.h"
#include "tests/plugins/judges.h"
#include "tests/plugins/story_scenes.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::Matches;

namespace {

/// A cyclist comes out from behind a hedge, and would meet the ego at x = 95 after 5 s.
Scenario behind_hedge(double height) {
    Scenario scenario = ego_alone();
    scenario.actors.push_back(actor_at("cyclist", {{97, -1.75 - 20}, pi / 2}, 4, ActorType::bicycle));
    scenario.story.initial.push_back({.actors = {"cyclist"}, .actions = {{"keep"}}});
    SceneryObject& hedge =
        scenario.road.scenery.emplace_back(usual_scenery(SceneryKind::hedge, {{0, -8}, {95, -8}}));
    hedge.id = "hedge";
    hedge.height = height;
    return scenario;
}

Scenario driven(Scenario scenario, const std::string& planner, const std::string& command = "") {
    return simulate(shipped_plugins(), std::move(scenario),
                    {.seconds = 7, .planner = planner, .planner_command = command, .has_fixed_length = true});
}

double braking_time(const Scenario& scenario) {
    const std::vector<ActorState>& states = scenario.rollouts.back().find_track(ego_id)->states;
    const auto slower =
        std::ranges::find_if(states, [](const ActorState& state) { return state.speed < 14.9; });
    REQUIRE(slower != states.end());
    return time_of(static_cast<int>(slower - states.begin()));
}

/// The lines that a planner's process is sent.
std::vector<Json> told_in(const Scenario& scenario) {
    const TemporaryFolder folder;
    driven(scenario, "process",
           fmt::format(
               R"(while read -r line; do printf '%s\n' "$line" >> '{}'; echo '{{"acceleration": 0}}'; done)",
               (folder / "told").string()));
    std::vector<Json> lines;
    std::istringstream text(read_file(folder / "told"));
    for (std::string line; std::getline(text, line);) lines.push_back(parse_json(line));
    return lines;
}

}  // namespace

TEST_CASE("Sight: a planner brakes later behind a 2 m hedge than behind a 0.5 m one") {
    const std::string brakes_on_sight =
        R"(while read -r line; do case "$line" in *cyclist*) a=-3;; *) a=0;; esac; echo "{\"acceleration\": $a}"; done)";
    for (const std::string planner : {"careful", "process"}) {
        CAPTURE(planner);
        const auto brakes_at = [&](const Scenario& scenario) {
            return braking_time(driven(scenario, planner, brakes_on_sight));
        };
        const double early = brakes_at(behind_hedge(0.5));
        CHECK(brakes_at(behind_hedge(2)) > early + 0.8);
        Scenario all_knowing = behind_hedge(2);
        all_knowing.ego_equipment.perception = Perception::everything;
        CHECK(brakes_at(all_knowing) == early);
    }
}

TEST_CASE("Sight: a planner is told of those and of the scenery that it perceives") {
    Scenario scenario = behind_hedge(2);
    scenario.road.scenery.push_back(usual_scenery(SceneryKind::cone, {{40, -12}}));
    scenario.road.scenery.back().id = "cone";
    std::vector<Json> lines = told_in(scenario);
    CHECK(lines.at(0)["others"].empty());
    CHECK(lines.at(0)["scenery"] ==
          parse_json(R"([{"id": "hedge", "kind": "hedge", "points": [[0, -8], [95, -8]],
                                                    "width": 1, "z": 0, "height": 2}])"));
    CHECK(lines.at(40)["others"].at(0)["id"] == "cyclist");

    set_equipment(scenario, "ego.perception", "everything");
    lines = told_in(scenario);
    CHECK(lines.at(0)["others"].size() == 1);
    CHECK(lines.at(0)["scenery"].size() == 2);

    set_equipment(scenario, "sensor.roof", "lidar");
    set_equipment(scenario, "sensor.roof.delay", "0.5");
    const Json cyclist = told_in(scenario).at(45)["others"].at(0);
    CHECK(cyclist["sensor"] == "roof");
    CHECK(cyclist["age"] == 0.5);
    CHECK(cyclist["y"].get<double>() == Approx(-21.75 + 4 * 4).margin(0.01));
}

TEST_CASE("Sight: slow actuators lengthen the stopping distance by what kinematics gives") {
    const auto stopping_distance = [](Actuators actuators) {
        Scenario scenario = ego_alone();
        scenario.ego_equipment.actuators = actuators;
        const Scenario stopped = simulate(shipped_plugins(), scenario, changing_speed(-6, 100));
        return stopped.rollouts.back().tracks.at(0).states.back().position.x - 20;
    };
    const double instant = 15.0 * 15 / (2 * 6);
    CHECK(stopping_distance({}) == Approx(instant));
    CHECK(stopping_distance({.delay = 0.25}) == Approx(instant + 15 * 0.25).margin(0.02));
    // The braking takes 6 / 5 s to build up, and a frame's acceleration is that at its end.
    const double ramp = 6.0 / 5;
    CHECK(stopping_distance({.max_jerk = 5}) ==
          Approx(instant + 15 * (ramp - frame_seconds) / 2 - 6 * ramp * ramp / 24).margin(0.05));
}

TEST_CASE("Sight: the built-in drivers go on braking through dropouts") {
    Scenario scenario = ego_alone();
    scenario.actors.push_back(actor_at("crate", {{100, -1.75}}, 0, ActorType::object));
    set_equipment(scenario, "sensor.front", "radar");
    set_equipment(scenario, "sensor.front.dropout", "30");
    for (const char* planner : {"acc", "careful"})
        CHECK(report_of(driven(scenario, planner))["findings"].empty());
    set_equipment(scenario, "sensor.front.dropout", "100");
    const Json blind = report_of(driven(scenario, "acc"));
    CHECK(blind["result"] == "fail");
    CHECK_THAT(blind["visibility"][0]["summary"], ContainsSubstring("never detected"));
}

TEST_CASE(
    "Sight: the built-in drivers stop for scenery on their route, and pass what is beside or above it") {
    const auto last_state = [](SceneryObject object, const char* planner) {
        Scenario scenario = ego_alone();
        object.id = "thing";
        scenario.road.scenery = {std::move(object)};
        return simulate(shipped_plugins(), scenario, {.seconds = 20, .planner = planner})
            .rollouts.back()
            .tracks.at(0)
            .states.back();
    };
    for (const char* planner : {"acc", "careful"}) {
        const ActorState stopped = last_state(usual_scenery(SceneryKind::cone, {{120, -2.4}}), planner);
        CHECK(stopped.speed < 0.5);
        CHECK(stopped.position.x == Approx(115).margin(2));
        CHECK(last_state(usual_scenery(SceneryKind::barrier, {{30, -3.2}, {300, -3.2}}), planner).speed ==
              15);
        CHECK(last_state(usual_scenery(SceneryKind::tree, {{120, -4}}), planner).speed == 15);
    }
}

TEST_CASE("Sight: sensors that no planner uses leave the scenario not tested") {
    Scenario scenario = ego_alone();
    CHECK(report_of(driven(scenario, ""))["result"] == "pass");
    set_equipment(scenario, "ego.actuator_delay", "0.3");
    CHECK(report_of(driven(scenario, "acc"))["result"] == "pass");
    const Json report = report_of(driven(scenario, ""));
    CHECK(report["result"] == "not tested");
    CHECK_THAT(report["reason"], ContainsSubstring("planner"));
}

TEST_CASE("Sight: the report says when each hazard was first visible") {
    const Scenario scenario = driven(behind_hedge(2), "none");
    const Json row = report_of(scenario)["visibility"].at(0);
    // Its front passes the line from the driver's eye over the hedge's near corner, at (95, -7.5), after 3.3
    // s.
    CHECK(row["actor"] == "cyclist");
    CHECK(row["first_visible_s"].get<double>() == Approx(3.3).margin(0.15));
    const double ahead = 97 - 0.3 - 2.3 - 20 - 15 * row["first_visible_s"].get<double>();
    CHECK(row["ttc_s"].get<double>() == Approx(ahead / 15).margin(0.02));
    CHECK(row["distance_m"].get<double>() == Approx(ahead).margin(1));
    CHECK_THAT(row["summary"], Matches(R"(first visible at 3\.\d s, 2\d m, TTC 1\.\d s)"));

    const TemporaryFolder folder;
    save_scenario(shipped_plugins(), scenario, folder / "report.html");
    CHECK_THAT(read_file(folder / "report.html"),
               ContainsSubstring("cyclist is " + row["summary"].get<std::string>()));
}

TEST_CASE("Sight: a van 10 cm high hides no child, whatever its file says") {
    const auto is_met = [](const Scenario& scenario) {
        const std::vector<Check>& checks = scenario.rollouts.back().account.checks;
        const auto check = std::ranges::find(checks, "hide", &Check::asked);
        REQUIRE(check != checks.end());
        return check->met;
    };
    Scenario scenario =
        open_as("flat-van.nearmiss", sample("../../cases/results/authored/flat-van.nearmiss"));
    CHECK_FALSE(is_met(scenario));
    CHECK(report_of(scenario)["result"] != "pass");
    CHECK_FALSE(is_met(driven(scenario, "none")));
    scenario.actor("van1").size.height = 2.2;
    CHECK(is_met(driven(scenario, "none")));
}

TEST_CASE("Sight: labels and captions of control video say what is hidden") {
    for (const double height : {0.5, 2.0}) {
        const auto files = shipped_plugins().get<Renderer>("cosmos").render(
            driven(behind_hedge(height), "none"), {.file = "x.png"}, {});
        const auto bytes_of = [&](const char* name) {
            return std::ranges::find(files, name, &OutputFile::path)->bytes;
        };
        const Json box = parse_json(bytes_of("x.still.labels.json"))["frames"][0]["boxes"].at(0);
        CHECK(box["visible"] == (height < 1));
        CHECK((box["visible_share"] > 0.9) == (height < 1));
        CHECK((bytes_of("x.still.caption.txt").find("1 bicycle") != std::string::npos) == (height < 1));
    }
}

TEST_CASE("Sight: the command line sets the equipment, and sweeps vary it") {
    const TemporaryFolder folder;
    Scenario scenario = ego_alone();
    scenario.actors.push_back(actor_at("crate", {{100, -1.75}}, 0, ActorType::object));
    save_scenario(shipped_plugins(), scenario, folder / "in.nearmiss");
    result_of({"simulate", folder / "in.nearmiss", "--ego", "acc", "--sensor",
               "front=radar,range=80,delay=0.1", "--max-jerk", "30", "-o", folder / "out.nearmiss"});
    const EgoEquipment equipment = opened(folder / "out.nearmiss").ego_equipment;
    CHECK(equipment.perception == Perception::sensors);
    CHECK(equipment.sensors.at(0).range == 80);
    CHECK(equipment.actuators.max_jerk == 30);

    const ProcessResult swept = run_nearmiss({"sweep", folder / "out.nearmiss", "--vary",
                                              "sensor.front.range=5,80", "--json", "-o", folder / "swept"});
    CHECK(swept.status == 2);
    CHECK(parse_json(swept.output)["failed"] == 1);
    CHECK_THAT(
        run_nearmiss({"simulate", folder / "in.nearmiss", "--sensor", "front", "-o", folder / "x.nearmiss"})
            .errors,
        ContainsSubstring("front=radar"));
}

TEST_CASE("Sight: later prompts keep the equipment") {
    Scenario first =
        generate(shipped_plugins(), {.prompt = "an empty straight road", .rollout = {.seconds = 1}});
    set_equipment(first, "sensor.front", "camera");
    for (const char* prompt : {"same, but at night", "an empty crossroads"}) {
        CHECK(generate(shipped_plugins(), {.prompt = prompt, .open = first, .rollout = {.seconds = 1}})
                  .ego_equipment == first.ego_equipment);
    }
}

TEST_CASE("Sight: a condition on it leaves as a distance, says so, and comes back") {
    Scenario scenario = behind_hedge(2);
    scenario.story.events = {{"startled",
                              {"cyclist"},
                              {{{"visible", {{"actor", "cyclist"}, {"other", "ego"}}}}},
                              {{"speed", {{"speed", "0"}, {"rate", "4"}}}}}};
    scenario.story.initial.push_back({.actors = {"ego"}, .actions = {{"keep"}}});
    scenario = driven(scenario, "");
    const TemporaryFolder folder;
    export_as(scenario, folder / "x.xosc", "test");
    CHECK_THAT(read_file(folder / "x.xosc"), ContainsSubstring("RelativeDistanceCondition") &&
                                                 ContainsSubstring("is written as the distance"));
    const Story back = opened(folder / "x.xosc").story;
    CHECK(std::ranges::find(back.events, "startled", &Event::name)->trigger.at(0).at(0).kind == "visible");
}
