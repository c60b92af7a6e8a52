#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/evidence/planner_identity.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/scenario/signal_plan.h"
#include "tests/planners/stacks.h"
#include "tests/support/lanes.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

struct Fmu {
    TemporaryFolder folder;
    std::filesystem::path file = folder / "my stack.FMU";

    /// With `from` replaced by `to` in its description.
    void build(int fmi_version, const std::string& from = "", const std::string& to = "") const {
        auto entries = fmu_entries(fmi_version);
        std::string& description = entries["modelDescription.xml"];
        for (std::size_t at = 0; !from.empty() && (at = description.find(from, at)) != std::string::npos;
             at += to.size())
            description.replace(at, from.size(), to);
        write_zip(file, entries);
    }
    std::string with(const std::string& parameters) const {
        return fmt::format("'{}' {}", file.string(), parameters);
    }
    std::string recording() const { return fmt::format("record='{}'", (folder / "").string()); }
};

/// The greatest distance between the two egos.
double furthest_apart(const Scenario& one, const Scenario& other) {
    const Track &first = ego_track(one), &second = ego_track(other);
    REQUIRE(first.states.size() == second.states.size());
    double most = 0;
    for (std::size_t frame = 0; frame < first.states.size(); ++frame)
        most = std::max(most, distance(first.states[frame].position, second.states[frame].position));
    return most;
}

/// The ego alone, before a left bend with a radius of 60 m.
Scenario bend() {
    constexpr double radius = 60;
    std::vector<Vec2> points{{-40, 0}, {-20, 0}};
    for (int degrees = 0; degrees <= 150; degrees += 5)
        points.push_back(Vec2{0, radius} + radius * direction_of((degrees - 90) * pi / 180));
    Scenario scenario{road_from({{{points, 1, 1}}})};
    scenario.actors = {actor_at("ego", {{-30, -1.75}}, 12)};
    return scenario;
}

}  // namespace

TEST_CASE_METHOD(Fmu, "FMU: it drives the ego as the same logic does over JSON, within 1 cm") {
    build(GENERATE(2, 3));
    static const Scenario cut_in = generate(shipped_plugins(), {.prompt = "R157 cut-in"});
    for (const Scenario& scenario : {crate_in_lane(), cut_in}) {
        const Scenario by_json = driven_by(python_command(example_planner()), scenario);
        CHECK(ego_track(by_json).states.back().speed < ego_track(by_json).states.front().speed - 3);
        // The first path has a space, and no quotes.
        CHECK(furthest_apart(driven_by(file, scenario), by_json) < 0.01);
        CHECK(furthest_apart(driven_by(with("states_pose=false"), scenario), by_json) < 0.01);
        CHECK(furthest_apart(driven_by(with("headway=2.5"), scenario), by_json) > 1);
    }
    const Scenario steered =
        driven_by(python_command(source_file("tests/planners/steering_planner.py")), bend());
    CHECK(ego_track(steered).states.back().heading > 1);
    CHECK(furthest_apart(driven_by(with("steers=true states_pose=false"), bend()), steered) < 0.01);
}

TEST_CASE_METHOD(Fmu, "FMU: FMPy validates it, and steps it as Nearmiss does") {
    require_osi_judges();
    build(GENERATE(2, 3));
    const Scenario scenario = driven_by(with(recording()));
    const Json judged = osi_judgement({"fmu", file, folder / "view.osi"});
    CHECK(judged.at("problems") == Json::array());
    // By then it brakes for the crate, so it does not matter that FMPy sets no speed to keep.
    CHECK(judged.at("x").get<double>() == Approx(ego_track(scenario).states.back().position.x).margin(0.02));
}

TEST_CASE_METHOD(Fmu,
                 "FMU: the ego is where its own vehicle model puts it, unless the tyres cannot do that") {
    build(2);
    const Scenario dry = driven_by(with("steers=true"), bend());
    const std::vector<ActorState>& states = ego_track(dry).states;
    CHECK(states.back().heading > 1);
    // That model moves the centre along the mean heading, where Nearmiss's own turns about the rear axle.
    for (std::size_t frame = 1; frame < states.size(); ++frame)
        REQUIRE(heading_of(states[frame].position - states[frame - 1].position) ==
                Approx((states[frame].heading + states[frame - 1].heading) / 2).margin(1e-9));
    CHECK(dry.rollouts.back().account.not_done.empty());

    Scenario icy = crate_in_lane();
    icy.conditions.surface = RoadState::icy;
    icy = driven_by(file, icy);
    for (int frame = 1; frame < 40; ++frame)
        REQUIRE(ego_track(icy).at(frame - 1)->speed - ego_track(icy).at(frame)->speed <
                0.2 * 9.81 * frame_seconds * 1.02);
    CHECK_THAT(icy.rollouts.back().account.not_done.at(0), ContainsSubstring("tyres"));
    CHECK(furthest_apart(icy, driven_by(python_command(example_planner()), icy)) < 0.01);
}

TEST_CASE_METHOD(Fmu, "FMU: it gets the map, its route, the light ahead, and the steps that it asks for") {
    require_osi_judges();
    build(2, R"(stepSize="0.1")", R"(stepSize="0.025")");
    Scenario scenario{
        road_from({{{.points = {{-100, 0}, {100, 0}}, .lights = true}, {{{0, -60}, {0, 60}}}}})};
    scenario.signals = default_signal_programs(scenario.road);
    for (SignalProgram& program : scenario.signals) program.phases = {{Light::red, 100}};
    scenario.actors = {actor_at("ego", {{-60, -1.75}}, 10), actor_at("lead", {{-30, -1.75}}, 8)};
    simulate(shipped_plugins(), scenario,
             {.seconds = 0.3,
              .planner = "process",
              .planner_command = with(recording()),
              .has_fixed_length = true});

    const Json views = osi_judgement({"trace", folder / "view.osi", "SensorView"});
    REQUIRE(views.size() == 12);
    CHECK(views[5]["timestamp"]["nanos"] == 125'000'000);
    CHECK(views[0]["sensor_id"]["value"] == "77");
    const Json& truth = views[1]["global_ground_truth"];
    CHECK(truth["moving_object"][1]["base"]["position"]["x"].get<double>() == Approx(-30 + 8 * 0.025));
    REQUIRE(truth["traffic_light"].size() == 3);
    for (const Json& bulb : truth["traffic_light"]) {
        const Json& kind = bulb["classification"];
        CHECK((kind["mode"] == "MODE_CONSTANT") == (kind["color"] == "COLOR_RED"));
        CHECK(kind["assigned_lane_id"] == truth["moving_object"][0]["assigned_lane_id"]);
    }
    const Json map = osi_judgement({"trace", folder / "map.osi", "GroundTruth"}).at(0);
    CHECK(map["lane_boundary"] == truth["lane_boundary"]);
    CHECK_FALSE(map.contains("moving_object"));
    const Json commands = osi_judgement({"trace", folder / "command.osi", "TrafficCommand"});
    CHECK(commands[0]["action"][0]["follow_path_action"]["path_point"].back()["position"]["x"] > 90);
    CHECK(commands[0]["action"][1]["speed_action"]["absolute_target_speed"] == 10);
    CHECK_FALSE(commands[1].contains("action"));
    CHECK(osi_judgement({"trace", folder / "configuration.osi",
                         "SensorViewConfiguration"})[0]["update_cycle_time"]["nanos"] == 25'000'000);
}

TEST_CASE_METHOD(Fmu, "FMU: a crash, an error or a hang fails its rollout with the cause") {
    const int version = GENERATE(2, 3);
    build(version);
    CHECK_THROWS_WITH(driven_by(with("fault=1")),
                      ContainsSubstring("at 0.5 s") && ContainsSubstring("crashed with signal 11"));
    CHECK_THROWS_WITH(driven_by(with("fault=3")), ContainsSubstring("DoStep failed: no path after 5 steps"));
    CHECK_THROWS_WITH(driven_by(with("fault=4")), ContainsSubstring("no update for the host vehicle"));
    if (version == 2)
        CHECK_THROWS_WITH(driven_by(with("fault=2")), ContainsSubstring("did not answer within 5 s"));
}

TEST_CASE_METHOD(Fmu, "FMU: in a sweep, a crash is the error of one case") {
    build(2);
    save_scenario(shipped_plugins(), crate_in_lane(), folder / "in.nearmiss");
    const ProcessResult result =
        run_program({"sweep", folder / "in.nearmiss", "--vary", "ego.speed=40,70,50", "--planner",
                     with("fault=1 fault_speed=18"), "-o", folder / "out", "--json"});
    CHECK(result.status == 2);
    const std::string junit = read_file(folder / "out/junit.xml");
    CHECK_THAT(junit, ContainsSubstring(R"(tests="3")") && ContainsSubstring(R"(errors="1")") &&
                          ContainsSubstring(R"(failures="0")") &&
                          ContainsSubstring("crashed with signal 11"));
}

TEST_CASE_METHOD(Fmu, "FMU: one that cannot be run is refused with the cause") {
    const auto refusal = [&](const std::string& parameters = "") -> std::string {
        try {
            driven_by(with(parameters));
            return "";
        } catch (const Error& error) {
            return error.what();
        }
    };
    CHECK_THAT(refusal(), ContainsSubstring("my stack.FMU: does not exist"));
    write_file(file, "no archive");
    CHECK_THAT(refusal(), ContainsSubstring("no ZIP archive"));
    build(2, R"(fmiVersion="2.0")", R"(fmiVersion="1.0")");
    CHECK_THAT(refusal(), ContainsSubstring("not of 2 or 3"));
    build(2, "<CoSimulation", "<ModelExchange");
    CHECK_THAT(refusal(), ContainsSubstring("co-simulation"));
    build(3, "OSMPTrafficUpdateOut", "OSMPSensorDataOut");
    CHECK_THAT(refusal(), ContainsSubstring("no variable OSMPTrafficUpdateOut") &&
                              ContainsSubstring("OSMPSensorDataOut"));
    build(2, "follower-token", "other");
    CHECK_THAT(refusal(), ContainsSubstring("fmi2Instantiate failed"));

    const std::string description = fmu_entries(2).at("modelDescription.xml");
    write_zip(file, {{"modelDescription.xml", description}, {"binaries\\win64\\follower.dll", "x"}});
    CHECK_THAT(refusal(), ContainsSubstring("binaries for win64"));
    write_zip(file, {{"modelDescription.xml", description}, {"binaries/linux64/follower.so", "x"}});
    CHECK_THAT(refusal(), ContainsSubstring("library cannot be loaded"));
    write_zip(file, {{"../outside", "x"}});
    CHECK_THAT(refusal(), ContainsSubstring("does not stay inside"));

    build(3);
    CHECK_THAT(refusal("gain=2"), ContainsSubstring("no parameter \"gain\"") && ContainsSubstring("headway"));
    CHECK_THAT(refusal("headway=1,5"), ContainsSubstring("is a number"));
    CHECK_THAT(refusal("fault=0.5"), ContainsSubstring("whole number"));
    CHECK_THAT(refusal("steers=maybe"), ContainsSubstring("true or false"));
    CHECK_THAT(refusal("headway"), ContainsSubstring("NAME=VALUE"));
}

TEST_CASE_METHOD(
    Fmu, "FMU: its identity has its hash and its version, and a command that only names one is a command") {
    build(3);
    const PlannerIdentity identity =
        identify_planner(shipped_plugins(), {.planner = "process", .planner_command = with("headway=2")});
    CHECK(identity.version == "2.4.1");
    REQUIRE(identity.files.size() == 1);
    CHECK(identity.files.front().sha256 == run_process({"sha256sum", file}).output.substr(0, 64));
    CHECK_NOTHROW(driven_by(python_command(example_planner()) + " other.fmu"));
}
