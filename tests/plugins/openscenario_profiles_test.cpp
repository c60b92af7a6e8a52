#include <regex>

#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/metrics/impacts.h"
#include "tests/plugins/story_export_cases.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::IsEmpty;

namespace {

const std::string cut_in =
    "we cruise at 80 km/h, a truck at 60 km/h cuts in from the right 20 m ahead with a lateral speed of 2 "
    "m/s and brakes at 6 m/s2";
const std::string crossing =
    "we drive at 40 km/h in town, a pedestrian crosses from the right at 5 km/h and we hit her";
const std::string left_turn =
    "we go straight through a junction at 50 km/h, an oncoming car turns left across our path and we collide";

const Scenario& generated(const std::string& prompt) {
    static std::map<std::string, Scenario> made;
    if (!made.contains(prompt)) made[prompt] = generate(shipped_plugins(), {.prompt = prompt});
    return made.at(prompt);
}

const Actor& opponent_in(const Scenario& scenario) {
    return scenario.actor(scenario.request->parts.at(1).actors.at(0));
}

double least_clearance(const Scenario& scenario, const Replay& replay) {
    const Actor &ego = scenario.actor(ego_id), &other = opponent_in(scenario);
    double least = 1e9;
    for (const auto& [frame, pose] : replay.at(other.id))
        least = std::min(least, clearance({pose, other.size.length, other.size.width},
                                          {replay.at("ego").at(frame), ego.size.length, ego.size.width}));
    return least;
}

}  // namespace

TEST_CASE("OpenSCENARIO: a test keeps its conflict when the ego is a fifth faster or slower") {
    require_program("esmini");
    const std::string prompt = GENERATE(cut_in, crossing, left_turn);
    const double factor = GENERATE(0.8, 1.0, 1.2);
    CAPTURE(prompt, factor);
    const Scenario& scenario = generated(prompt);
    const double speed = factor * scenario.actor(ego_id).start.speed;
    // As a system under test would have it, unknown to the rest of the file.
    Scenario unknown = scenario;
    for (Event& event : unknown.story.initial) {
        for (Clause& action : event.actions) {
            if (event.actors.at(0) == ego_id && action.kind.ends_with("speed"))
                action.fields["speed"] = fmt::to_string(speed);
        }
    }
    unknown.actor(ego_id).start.speed = speed;
    const Replay driven = play_test_in_esmini(unknown, {});
    CHECK(distance(driven.at("ego").at(0).position, driven.at("ego").at(10).position) ==
          Approx(speed).epsilon(0.02));
    CHECK(least_clearance(scenario, driven) < 0.5);
    CHECK(least_clearance(scenario, play_test_in_esmini(scenario, {{"ego_speed", 3.6 * speed}})) < 0.5);
}

TEST_CASE(
    "OpenSCENARIO: in a prompt's test, esmini moves the road users of the request as the rollout does") {
    require_program("esmini");
    const std::string prompt = GENERATE(cut_in, crossing, left_turn);
    const Scenario& scenario = generated(prompt);
    const Track& track = *scenario.rollouts.back().find_track(opponent_in(scenario).id);
    const Replay replay = play_test_in_esmini(scenario, {});
    // esmini has no impacts.
    const int end = first_impact_frame(scenario.rollouts.back(), track.actor).value_or(track.end_frame());
    for (int frame = track.first_frame; frame < end; ++frame)
        REQUIRE(distance(replay.at(track.actor).at(frame).position, track.at(frame)->position) < 1);
}

TEST_CASE("OpenSCENARIO: a test's parameters are the request's numbers, and have their effect") {
    const Scenario& scenario = generated(cut_in);
    const Actor& truck = opponent_in(scenario);
    struct Measured {
        double gap = 0;
        double lateral_speed = 0;
        double braking = 0;
    };
    require_program("esmini");
    const auto measure = [&](const std::string& name, double value) {
        const Replay replay = play_test_in_esmini(scenario, {{name, value}});
        const auto rear_axle = [&](int frame) {
            return replay.at(truck.id).at(frame) * Vec2{-0.3 * truck.size.length, 0};
        };
        const auto seen = [&](int frame) { return inverse(replay.at("ego").at(frame)) * rear_axle(frame); };
        const auto speed = [&](int frame) { return distance(rear_axle(frame), rear_axle(frame + 5)) / 0.5; };
        Measured measured;
        for (int frame = 1; frame < 90; ++frame) {
            const double lateral = (seen(frame + 1).y - seen(frame).y) / frame_seconds;
            if (measured.gap == 0 && lateral > 0.05)
                measured.gap =
                    seen(frame).x - 0.2 * truck.size.length - scenario.actor(ego_id).size.length / 2;
            measured.lateral_speed = std::max(measured.lateral_speed, lateral);
            measured.braking = std::max(measured.braking, (speed(frame) - speed(frame + 5)) / 0.5);
        }
        return measured;
    };
    CHECK(measure("truck_gap", 20).gap == Approx(20).margin(1.5));
    CHECK(measure("truck_gap", 35).gap == Approx(35).margin(1.5));
    CHECK(measure("truck_speed", 68).gap == Approx(20).margin(1.5));
    CHECK(measure("truck_lateral_speed", 3).lateral_speed == Approx(3).epsilon(0.15));
    CHECK(measure("truck_rate", 3).braking == Approx(3).epsilon(0.1));
}

TEST_CASE("OpenSCENARIO: ASAM's checkers and schemas find no error in a varied set of exports") {
    require_schemas();
    require_program("qc_openscenario");
    require_program("qc_opendrive");
    const std::vector<std::tuple<std::string, std::string, std::string>> cases{
        {cut_in, "test", "1.2.0"},
        {crossing, "test-1.3", "1.3.1"},
        {left_turn, "test-1.1", "1.1.1"},
        {"a busy roundabout in the rain at night", "replay", "1.2.0"},
        {"a crossroads with traffic lights, cyclists and pedestrians", "replay-1.3", "1.3.1"},
        {"a motorway exit in left-hand traffic", "replay-1.1", "1.1.1"},
        {left_turn, "replay-1.0", "1.0.0"},
        {"a crossroads with traffic lights, cyclists and pedestrians", "carla", "1.0.0"}};
    for (const auto& [prompt, profile, version] : cases) {
        CAPTURE(prompt, profile);
        const TemporaryFolder folder;
        export_as(generated(prompt), folder / "x.xosc", profile);
        CHECK(schema_faults(folder / "x.xosc", "openscenario/" + version + "/OpenSCENARIO.xsd").empty());
        CHECK_THAT(asam_errors(folder / "x.xosc"), IsEmpty());
        CHECK_THAT(asam_errors(folder / "x.xodr"), IsEmpty());
    }
}

TEST_CASE("OpenDRIVE: ASAM's checker finds no error in roads from other formats, and one in a broken road") {
    require_program("qc_opendrive");
    const TemporaryFolder folder;
    for (const char* map : {"real/commonroad/USA_Peach-4_8_T-1.xml", "real/commonroad/USA_US101-10_2_T-1.xml",
                            "real/lanelet2/intersection.osm", "real/lanelet2/kashiwanoha.osm"}) {
        CAPTURE(map);
        export_as(open_scenario(shipped_plugins(), data_path(map)), folder / "x.xodr", "");
        CHECK_THAT(asam_errors(folder / "x.xodr"), IsEmpty());
    }
    write_file(folder / "x.xodr", std::regex_replace(read_file(folder / "x.xodr"),
                                                     std::regex("type=\"driving\""), "type=\"flying\""));
    CHECK_THAT(asam_errors(folder / "x.xodr"), !IsEmpty());
}

TEST_CASE("OpenSCENARIO: the CARLA profile uses only what ScenarioRunner takes") {
    const TemporaryFolder folder;
    export_as(generated("a crossroads with traffic lights, cyclists and pedestrians"), folder / "x.xosc",
              "carla");
    CHECK_THAT(read_file(folder / "x.xosc"),
               ContainsSubstring("value=\"ego_vehicle\"") && ContainsSubstring("name=\"pos=") &&
                   ContainsSubstring("state=\"green\"") && !ContainsSubstring("CustomCommandAction") &&
                   !ContainsSubstring("AddEntityAction") && !ContainsSubstring("description=\"CARLA:"));
}

TEST_CASE("An export's own check names a fault and its place, and passes a sound export") {
    Scenario scenario = generated(left_turn);
    const auto faults = [&](const char* file, const char* profile) {
        return faults_in(shipped_plugins(), scenario, outputs_of(shipped_plugins(), scenario, file, profile),
                         profile);
    };
    CHECK(faults("x.xosc", "replay").empty());
    CHECK(faults("x.xosc", "test").empty());

    Road& connector = scenario.road.roads.back();
    connector.lane_offset = {{0, 4}};
    const std::vector<ExportFault> found = faults("x.xodr", "");
    REQUIRE(!found.empty());
    CHECK_THAT(found.front().text, ContainsSubstring("from the next"));
    CHECK(distance(found.front().place, connector.curves.front().start.position) < connector.length() + 5);
    CHECK_THROWS_WITH(faults("x.xosc", "tset"), ContainsSubstring("it has replay, test, carla"));
}
