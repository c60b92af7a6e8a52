#include <catch2/catch_all.hpp>
#include <fmt/format.h>
#include <pugixml.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/extension/explorer.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"
#include "tests/support/lanes.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

// A variant passes only if it was tested, and the results are of one planner.

namespace {

const std::string standing_car = "we drive at 50 km/h, a car stands 100 m ahead";

Scenario generated(const std::string& prompt) {
    static std::map<std::string, Scenario> made;
    if (!made.contains(prompt)) made[prompt] = generate(shipped_plugins(), {.prompt = prompt});
    return made.at(prompt);
}

/// A planner that always gives this answer.
std::string script_of(std::string_view answer) {
    return fmt::format("while read -r line; do echo '{}'; done\n", answer);
}

SimulateOptions answering(std::string_view answer) {
    return {.planner = "process", .planner_command = script_of(answer)};
}

/// The results of one sweep, as each of its files tells them.
struct Swept {
    Swept(const Scenario& scenario, const SimulateOptions& options, std::vector<std::string> axes,
          std::vector<std::string> thresholds = {}) {
        const TemporaryFolder folder;
        printed = shipped_plugins().get<Explorer>("sweep").explore(scenario,
                                                                   {.rollout = options,
                                                                    .folder = folder.path(),
                                                                    .count = 0,
                                                                    .axes = std::move(axes),
                                                                    .thresholds = std::move(thresholds)},
                                                                   {});
        table = read_file(folder / "table.csv");
        pugi::xml_document junit, map;
        junit.load_file((folder / "junit.xml").c_str());
        map.load_file((folder / "heat-map.svg").c_str());
        failures = junit.select_nodes("//testcase/failure").size();
        errors = junit.select_nodes("//testcase/error").size();
        passes = junit.select_nodes("//testcase").size() - failures - errors;
        // The legend's first swatch is that of a pass.
        const std::string blue = map.select_node("//rect[@width='16']").node().attribute("fill").value();
        passing_cells = map.select_nodes(fmt::format("//rect[@stroke and @fill='{}']", blue).c_str()).size();
        CHECK(printed["failed"] == failures + errors);
        CHECK(passing_cells <= passes);
    }

    Json printed;
    std::string table;
    std::size_t passes = 0, failures = 0, errors = 0, passing_cells = 0;
};

/// A planner that changes its speed at that rate for so many frames, and then gives the last answer.
SimulateOptions at_first(double acceleration, int frames,
                         std::string_view answer = R"({"acceleration": 0})") {
    return {.planner = "process",
            .planner_command =
                fmt::format(R"(for _ in $(seq {}); do read -r line; echo '{{"acceleration": {}}}'; done; {})",
                            frames, acceleration, script_of(answer))};
}

/// 20 s eastwards from x, at `speed` until the time `brakes`, and then to a stop at 8 m/s².
std::vector<ActorState> eastwards(double x, double speed, double brakes = HUGE_VAL) {
    std::vector<ActorState> states;
    for (int frame = 0; frame <= 20 * frames_per_second; ++frame) {
        states.push_back({{x, -1.75}, 0, 0, speed});
        if (time_of(frame) >= brakes) speed = std::max(speed - 8 * frame_seconds, 0.0);
        x += speed * frame_seconds;
    }
    return states;
}

Scenario two_way_road(bool with_lights = false) {
    DrawnRoads roads{{{{{0, 0}, {600, 0}}, 1, 1}}};
    if (with_lights) roads.strokes.push_back({{{100, -100}, {100, 100}}, 1, 1});
    for (RoadStroke& stroke : roads.strokes) stroke.lights = with_lights;
    return {.road = road_from(roads), .actors = {actor_at("ego", {{20, -1.75}}, 13)}};
}

}  // namespace

TEST_CASE("Sweep results: a planner that leaves the road fails in the table, JUnit and the heat map") {
    const Swept swept(generated("R157 cut-in"), answering(R"({"acceleration": 0, "curvature": -0.004})"),
                      {"gap=8,16,24"});
    CHECK(swept.failures == 3);
    CHECK(swept.passing_cells == 0);
    CHECK_THAT(swept.table, ContainsSubstring("ego leaves the road"));
}

TEST_CASE("Sweep results: a red light and the wrong way fail") {
    Scenario lights = two_way_road(true);
    for (const Road& road : lights.road.roads) {
        for (const Signal& signal : road.signals) lights.signals.push_back({signal.id, {{Light::red, 1000}}});
    }
    CHECK_THAT(Swept(lights, {.planner = "none"}, {"seed=1"}).table,
               ContainsSubstring(",fail,") && ContainsSubstring("red light"));
    CHECK(Swept(lights, {.planner = "careful"}, {"seed=1"}).passes == 1);

    Scenario wrong = two_way_road();
    direct(wrong.story, wrong.actors[0].id, Sketch{{{50, 1.75}, {200, 1.75}}});
    CHECK_THAT(Swept(wrong, {.planner = "none"}, {"seed=1"}).table,
               ContainsSubstring(",fail,") && ContainsSubstring("wrong way"));
}

TEST_CASE("Sweep results: a variant runs on to its hazard, and is an error if the ego never gets there") {
    const Scenario scenario = generated(standing_car);
    const Swept blind(scenario, {.planner = "none"}, {"gap=300,600"});
    CAPTURE(blind.table);
    CHECK(blind.passes == 0);
    CHECK(blind.failures >= 1);
    CHECK(Swept(scenario, {.planner = "careful"}, {"gap=100,300"}).passes == 2);

    const Swept timid(scenario, answering(R"({"acceleration": -8})"), {"gap=100,300"});
    CHECK(timid.errors == 2);
    CHECK_THAT(timid.table, ContainsSubstring("did not reach"));

    const Swept slow(generated("we drive at 80 km/h, a car 100 m ahead keeps 40 km/h"), {.planner = "none"},
                     {"gap=100,300"});
    CAPTURE(slow.table);
    CHECK(slow.passes == 0);
}

TEST_CASE("Sweep results: a hand-built hazard beyond the end is reached too") {
    Scenario scenario = two_way_road();
    scenario.actors.push_back(actor_at("crate", {{400, -1.75}}, 0, ActorType::object));
    CHECK_THAT(Swept(scenario, {.planner = "none"}, {"seed=1"}).table,
               ContainsSubstring("contact with crate"));
    CHECK(Swept(scenario, {.planner = "acc"}, {"seed=1"}).passes == 1);
}

TEST_CASE("Sweep results: a planner that falls back before the event has not been tested") {
    const std::string prompt = GENERATE("R157 lead vehicle brakes", "on an empty motorway a truck cuts in",
                                        "on an empty road a child runs out from behind a parked van");
    const Scenario scenario = generated(prompt);
    CAPTURE(prompt);
    const double to_walking_pace = (2 - scenario.actor(ego_id).start.speed) / 4;
    for (const SimulateOptions& timid :
         {answering(R"({"acceleration": -8})"), at_first(to_walking_pace, 40)}) {
        const Swept swept(scenario, timid, {"seed=1"});
        CAPTURE(swept.table);
        CHECK(swept.passes == 0);
    }
    for (const char* driver : {"careful", "acc"})
        CHECK(Swept(scenario, {.planner = driver}, {"seed=1"}).errors == 0);
}

TEST_CASE("Sweep results: a planner that stops far behind a leader who drives on has not been tested") {
    const Scenario scenario = generated(
        GENERATE("Euro NCAP 2023 CCRm-75, ego at 80 km/h", "Euro NCAP 2023 CBLA-50, ego at 60 km/h"));
    CHECK(Swept(scenario, answering(R"({"acceleration": -9})"), {"seed=1"}).passes == 0);
    CHECK(Swept(scenario, {.planner = "acc"}, {"seed=1"}).passes == 1);
}

TEST_CASE("Sweep results: a storyboard's hazard is tested when it acts, however short the rollout") {
    Scenario scenario = two_way_road();
    scenario.actors.push_back(actor_at("lead", {{50, -1.75}}, 13));
    direct(scenario.story, scenario.actors.back().id, manoeuvre_of(eastwards(50, 13, 12)));
    CHECK_THAT(Swept(scenario, {.seconds = 3, .planner = "none"}, {"seed=1"}).table,
               ContainsSubstring("contact with lead"));
    CHECK(Swept(scenario, {.seconds = 3, .planner = "careful"}, {"seed=1"}).passes == 1);
    CHECK_THAT(Swept(scenario, answering(R"({"acceleration": -8})"), {"seed=1"}).table,
               ContainsSubstring(",error,") && ContainsSubstring("not in position"));
}

TEST_CASE("Sweep results: the conflict of a recording is a hazard") {
    Scenario scenario = two_way_road();
    scenario.actors.push_back(actor_at("stopped", {{250, -1.75}}, 0));
    scenario.rollouts = {{20 * frames_per_second + 1,
                          true,
                          {{"ego", {}, 0, eastwards(20, 13)}, {"stopped", {}, 0, eastwards(250, 0)}}}};
    CHECK_THAT(Swept(scenario, {.seconds = 3, .planner = "none"}, {"seed=1"}).table,
               ContainsSubstring("contact with stopped"));
    CHECK(Swept(scenario, {.seconds = 20, .planner = "acc"}, {"seed=1"}).passes == 1);
    CHECK_THAT(Swept(scenario, answering(R"({"acceleration": -8})"), {"seed=1"}).table,
               ContainsSubstring(",error,") && ContainsSubstring("did not reach stopped"));
}

TEST_CASE("Sweep results: a recording's route is its ego's track") {
    Scenario scenario = two_way_road(true);
    scenario.actors[0].start.speed = 8;
    direct(scenario.story, scenario.actors[0].id,
           Sketch{{{60, -1.75}, {92, -1.75}, {98.25, -8}, {98.25, -80}}});
    scenario = simulate(shipped_plugins(), scenario, {.seconds = 16, .planner = "careful"});
    direct(scenario.story, scenario.actors[0].id, {});
    scenario.rollouts[0].recorded = true;
    CHECK(Swept(scenario, {.seconds = 16, .planner = "careful"}, {"seed=1"}).passes == 1);
}

TEST_CASE("Sweep results: a leader keeps its asked speed while the rollout runs on") {
    CHECK(Swept(generated("Euro NCAP CCRb"), {.planner = "careful"}, {"seed=1:4"}).passes == 4);
}

TEST_CASE("Sweep results: an ego that closes in slowly, or until the map ends, does not pass") {
    const Scenario slow = generated("on an empty road we drive at 80 km/h, a car 30 m ahead keeps 75 km/h");
    CHECK(Swept(slow, {.planner = "none"}, {"seed=1"}).passes == 0);
    CHECK(Swept(slow, {.planner = "acc"}, {"seed=1"}).passes == 1);

    Scenario edge = two_way_road();
    edge.actors[0].start.position.x = 520;
    edge.actors.push_back(actor_at("lead", {{560, -1.75}}, 10));
    direct(edge.story, edge.actors.back().id, manoeuvre_of(eastwards(560, 10)));
    CHECK_THAT(Swept(edge, {.planner = "none"}, {"seed=1"}).table,
               ContainsSubstring(",error,") && ContainsSubstring("where the map ends"));
}

TEST_CASE("Sweep results: a planner that stops on an open road, or misses its turn, has not been tested") {
    CHECK_THAT(Swept(two_way_road(), answering(R"({"acceleration": -8})"), {"seed=1"}).table,
               ContainsSubstring(",error,") && ContainsSubstring("nothing in its way"));

    Scenario junction = two_way_road(true);
    junction.actors[0].start.position.x = 75;
    const Swept waiting(junction, answering(R"({"acceleration": -8})"), {"seed=1"});
    CHECK_THAT(waiting.table, ContainsSubstring(",error,") && ContainsSubstring("nothing in its way"));

    Scenario turn = two_way_road(true);
    turn.actors[0].start.speed = 8;
    direct(turn.story, turn.actors[0].id, Sketch{{{60, -1.75}, {92, -1.75}, {98.25, -8}, {98.25, -80}}});
    SimulateOptions straight_on = answering(R"({"acceleration": 0, "curvature": 0})");
    straight_on.seconds = 16;
    CHECK_THAT(Swept(turn, straight_on, {"seed=1"}).table,
               ContainsSubstring(",error,") && ContainsSubstring("off its route"));
    CHECK(Swept(turn, {.seconds = 16, .planner = "careful"}, {"seed=1"}).passes == 1);
}

TEST_CASE("Sweep results: what a prompt cannot make is never a pass") {
    const Scenario scenario = generated("on an empty road a truck ahead loses its load");
    const Swept swept(scenario, {.planner = "careful"}, {GENERATE("seed=1", "ego.speed=50")});
    CHECK_THAT(swept.table, ContainsSubstring(",error,") && ContainsSubstring("loses its load"));
}

TEST_CASE("Sweep results: merging onto a motorway asks for no open road") {
    const Swept swept(generated("we merge onto the motorway between two trucks"), {.planner = "none"},
                      {"seed=1"});
    CAPTURE(swept.table);
    CHECK(swept.errors == 0);
}

TEST_CASE("Sweep results: UN R157's cases have their hazard under the regulation's own names") {
    const std::string prompt = GENERATE("R157 blocked lane", "R157 lane blocked",
                                        "UN R157 blocked lane, 80 km/h", "R157 deceleration");
    const Swept swept(generated(prompt), {.planner = "none"}, {"seed=1"});
    CAPTURE(prompt);
    CHECK_THAT(swept.table, ContainsSubstring("contact with car1") && !ContainsSubstring(", not "));
}

TEST_CASE("Sweep results: tasks that two planners did are not merged") {
    const TemporaryFolder folder;
    const auto sweep = [&](const char* name, double acceleration, std::optional<std::pair<int, int>> task) {
        // No such file counts as the planner's.
        write_file(folder / "plan.txt", script_of(fmt::format(R"({{"acceleration": {}}})", acceleration)));
        return shipped_plugins().get<Explorer>("sweep").explore(
            generated(standing_car),
            {.rollout = {.planner = "process", .planner_command = "sh " + (folder / "plan.txt").string()},
             .folder = folder / name,
             .count = 0,
             .axes = {"gap=20:31:1"},
             .task = task},
            {});
    };
    for (const int task : {0, 1}) {
        sweep("mixed", task == 0 ? -8 : 0, std::pair(task, 2));
        sweep("same", -8, std::pair(task, 2));
    }
    for (const double acceleration : {0, -8})
        CHECK_THROWS_WITH(sweep("mixed", acceleration, {}), ContainsSubstring("two planners"));
    // Numbers that vary a little do not stop the merge.
    CHECK(sweep("same", -7.9, {})["failed"] == 0);
}

TEST_CASE("Sweep results: a number that was not met is never a pass, whether or not it was varied") {
    const std::string axis = GENERATE("gap=20,40", "seed=1,2");
    // It stands before it has closed the gap.
    const Swept swept(generated("R157 cut-in"), answering(R"({"acceleration": -8})"), {axis});
    CHECK(swept.errors == 2);
    CHECK_THAT(swept.table, ContainsSubstring("cuts in never began"));
}

TEST_CASE("Sweep results: words that were not understood are never a pass") {
    Scenario scenario = generated(standing_car);
    scenario.account.not_done.emplace_back("Not understood: \"with a trailer\".");
    CHECK(Swept(scenario, {.planner = "careful"}, {"gap=80,100"}).errors == 2);
}

TEST_CASE("Sweep results: a cell of the heat map with an error in it is not blue") {
    const Swept swept(generated(standing_car), answering(R"({"acceleration": -8})"),
                      {"seed=1", "ego.speed=50", "gap=30,200"});
    CHECK((swept.passes == 1 && swept.errors == 1));
    CHECK(swept.passing_cells == 0);
}

TEST_CASE("Sweep results: avoiding an asked impact is a pass, and missing it by dawdling is not") {
    const Scenario scenario = generated("Euro NCAP 2023 CPNA-25 at 30 km/h");
    CHECK(Swept(scenario, {.planner = "none"}, {"impact=25,75"}).failures == 2);
    CHECK(Swept(scenario, {.planner = "careful"}, {"impact=25,75"}).errors == 0);
    CHECK(Swept(scenario, answering(R"({"acceleration": 2})"), {"impact=25,75"}).passes == 0);
}

TEST_CASE("Sweep results: an interrupted sweep is resumed only for the same planner, and says so") {
    const TemporaryFolder folder;
    const std::string brakes = script_of(R"({"acceleration": -8})"),
                      coasts = script_of(R"({"acceleration": 0})");
    // The last is a change that no file of the planner shows.
    const auto [command, changed] =
        GENERATE(table<std::string, std::string>({{"sh '{}/plan ner.sh'", "plan ner.sh"},
                                                  {"cd {} && sh main.sh", "plan.sh"},
                                                  {"sh {}/plan.txt", "plan.txt"}}));
    write_file(folder / "main.sh", ". ./plan.sh\n");
    write_file(folder / changed, brakes);
    const auto sweep = [&, line = fmt::format(fmt::runtime(command), folder.path().string())](
                           const char* name, const Progress& progress = {}) {
        return shipped_plugins().get<Explorer>("sweep").explore(
            generated(standing_car),
            {.rollout = {.planner = "process", .planner_command = line},
             .folder = folder / name,
             .count = 0,
             .axes = {"gap=20:45:5"},
             .threads = 1},
            progress);
    };
    for (const char* name : {"same", "changed"}) {
        std::stop_source stop;
        const auto interrupt = [&](std::string_view, double share) {
            if (share >= 0.5) stop.request_stop();
        };
        CHECK_THROWS_AS(sweep(name, {interrupt, stop.get_token()}), Cancelled);
    }
    const Json resumed = sweep("same");
    CHECK(resumed["failed"] == 0);
    CHECK_THAT(resumed.value("resumed", ""), ContainsSubstring("3 of 6"));

    write_file(folder / changed, coasts);
    const Json fresh = sweep("changed");
    CHECK(fresh["failed"] == 6);
    CHECK_FALSE(fresh.contains("resumed"));
    CHECK(fresh.contains("started_afresh") == (changed == "plan.txt"));

    if (changed == "plan.txt") return;
    const auto change_midway = [&, &changed = changed](std::string_view, double share) {
        if (share >= 0.5) write_file(folder / changed, brakes);
    };
    CHECK_THROWS_WITH(sweep("midway", {change_midway}), ContainsSubstring("the planner has changed"));
}
