#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/app/parameters.h"
#include "runtime/extension/shrinker.h"
#include "runtime/metrics/result.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/scenario/story/units.h"
#include "tests/planners/stacks.h"
#include "tests/support/lanes.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

Shrunk shrunk(const Scenario& scenario, const SimulateOptions& options) {
    return shipped_plugins().get<Shrinker>(default_shrinker).shrink(scenario, options, {});
}

TestResult result_with(const Scenario& scenario, const std::string& planner) {
    SimulateOptions options = options_of(scenario.rollouts.back());
    options.planner = planner;
    const Scenario again = simulate(shipped_plugins(), scenario, options);
    return result_of(again, again.rollouts.back());
}

Event speed_change(const std::string& actor, const std::string& time, const std::string& speed,
                   const std::string& rate) {
    return {actor + " changes speed",
            {actor},
            {{{"time", {{"rule", "at least"}, {"value", time}}}}},
            {{"speed", {{"speed", speed}, {"rate", rate}}}}};
}

/// After 6 s the leader stops, among others who have no part in that.
Scenario late_stop(Random& random) {
    Scenario scenario{road_from({{{{{0, 0}, {700, 0}}, 2, 2}}})};
    const double speed = random.uniform(13, 15);
    scenario.actors = {actor_at("ego", {{random.uniform(60, 70), -1.75}}, speed),
                       actor_at("leader", {{random.uniform(103, 108), -1.75}}, speed)};
    for (int index = 0; index < 4; ++index)
        scenario.actors.push_back(
            actor_at(fmt::format("oncoming{}", index), {{400.0 + 40 * index, 1.75}, pi}, 11));
    scenario.story.parameters = {{"braking", story::text_of(random.uniform(5, 6)), "m/s²", 1, 9},
                                 {"other", "1.37", "m/s²"}};
    scenario.story.events = {speed_change("leader", "6.13", "0", "$braking"),
                             speed_change("oncoming0", "1", "5", "$other")};
    scenario.notes = {{100, "oncoming1", "Seen by nobody"}};
    return scenario;
}

bool is_whole(double number) {
    return std::abs(number - std::round(number)) < 1e-6;
}

}  // namespace

TEST_CASE("Shrink: what is left is the two who collide, the seconds before that, and round numbers") {
    Random random(GENERATE(1, 2));
    const Shrunk result = shrunk(late_stop(random), {.seconds = 20, .planner = "none"});
    const Scenario& scenario = result.scenario;
    CHECK(result.before.actors == 6);
    REQUIRE(scenario.actors.size() == 2);
    CHECK(scenario.story.events.size() == 1);
    CHECK(result.after.seconds <= 6);
    CHECK(scenario.rollouts.back().frame_count == frame_nearest(result.after.seconds) + 1);
    for (const Actor& actor : scenario.actors) {
        CHECK(is_whole(actor.start.speed * 3.6));
        CHECK(is_whole(actor.start.position.x));
    }
    REQUIRE(scenario.story.parameters.size() == 1);
    CHECK(is_whole(std::stod(scenario.story.parameters.front().value)));
    CHECK_FALSE(scenario.rollouts.back().impacts.empty());
    CHECK(scenario.notes.at(0).text == "Seen by nobody");
    CHECK(result.not_done.empty());

    // It is still a test: the same driver fails it, and a better one does not.
    CHECK_THAT(result_with(scenario, "none").reason(), ContainsSubstring("contact with leader"));
    CHECK(result_with(scenario, "careful").failures.empty());
}

TEST_CASE("Shrink: an actor that the failure needs stays") {
    // The leader brakes only when the walker is near it.
    Random random(3);
    Scenario scenario = late_stop(random);
    scenario.actors.push_back(actor_at("walker", {{180, -12}}, 0, ActorType::object));
    scenario.story.events.front().trigger = {
        {{"distance", {{"actor", "leader"}, {"other", "walker"}, {"rule", "at most"}, {"value", "30"}}}}};
    const Scenario result = shrunk(scenario, {.seconds = 20, .planner = "none"}).scenario;
    const bool is_replayed = last_direction<Manoeuvre>(result.story, "leader") != nullptr;
    // Without the walker, only its own track can make the leader brake.
    CHECK(result.actors.size() == (is_replayed ? 2 : 3));
    CHECK_THAT(result_with(result, "none").reason(), ContainsSubstring("contact with leader"));
}

TEST_CASE("Shrink: a bound stays as it is, and is still broken against the same actor") {
    Random random(4);
    Scenario scenario = late_stop(random);
    scenario.story.parameters.push_back({"limit", "2.937", "s"});
    scenario.story.criteria.push_back({"ttc", {{"value", "$limit"}}});
    const Shrunk result = shrunk(scenario, {.seconds = 14, .planner = "acc"});
    CHECK(result.scenario.story.criteria == scenario.story.criteria);
    CHECK(story::parameter_named(result.scenario.story, "limit").value == "2.937");
    CHECK(result.after.actors == 2);
    CHECK_THAT(result_with(result.scenario, "acc").reason(), ContainsSubstring("to leader, below"));
}

TEST_CASE("Shrink: a prompt's event keeps its parameters, rounded") {
    Scenario scenario = generate(shipped_plugins(), {.prompt = "R157 cut-in"});
    const std::vector<Assignment> odd{{adjustable_named(scenario, "gap"), "21.37"},
                                      {adjustable_named(scenario, "ego.speed"), "58.3"}};
    const Scenario result =
        shrunk(with_values(shipped_plugins(), scenario, odd, {}), {.planner = "none"}).scenario;
    CHECK(adjustable_named(result, "gap").value == "20");
    CHECK(std::fmod(std::stod(adjustable_named(result, "ego.speed").value), 10) == 0);
    CHECK(result_with(result, "none").status == TestStatus::fail);
}

TEST_CASE("Shrink: the command writes a file that fails, and leaves its input and a passing scenario alone") {
    const TemporaryFolder folder;
    Random random(5);
    save_scenario(shipped_plugins(), simulate(shipped_plugins(), late_stop(random), {.seconds = 14}),
                  folder / "in.nearmiss");
    const std::string command =
        R"(while read -r line; do echo '{"acceleration": 0, "many_rollouts": true}'; done)";
    const ProcessResult done = run_program(
        {"shrink", folder / "in.nearmiss", "--planner", command, "-o", folder / "out.nearmiss", "--json"});
    INFO(done.errors);
    REQUIRE(done.status == 0);
    CHECK(Json::parse(done.output)["after"]["actors"] == 2);
    CHECK_THAT(run_program({"report", folder / "out.nearmiss"}).output,
               ContainsSubstring("contact with leader"));

    CHECK(run_program({"shrink", folder / "in.nearmiss", "--ego", "none", "-o", folder / "in.nearmiss"})
              .status == 1);
    const ProcessResult passing =
        run_program({"shrink", folder / "in.nearmiss", "--ego", "careful", "-o", folder / "x.nearmiss"});
    CHECK(passing.status == 1);
    CHECK_THAT(passing.errors, ContainsSubstring("with this driver"));
    CHECK_FALSE(std::filesystem::exists(folder / "x.nearmiss"));
}
