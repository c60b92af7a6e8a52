#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/extension/explorer.h"
#include "runtime/metrics/criticality.h"
#include "runtime/metrics/result.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/sentences.h"
#include "runtime/sim/last_rollout.h"
#include "runtime/story/starts.h"
#include "tests/support/lanes.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

/// The only actor that is not locked is in the next lane, a little ahead of the ego.
Scenario two_lanes() {
    Scenario scenario{road_from({{{{{0, 0}, {600, 0}}, 2, 1}}})};
    scenario.actors = {actor_at("ego", {{30, -1.75}}, 13), actor_at("car", {{45, -5.25}}, 13)};
    return scenario;
}

struct Found {
    Json row;
    Scenario scenario;
};

Found first_find(const Scenario& scenario, const std::string& goal = "collision", int attempts = 2,
                 std::uint64_t seed = default_seed) {
    const TemporaryFolder folder;
    const Exploration order{.rollout = {.seed = seed, .planner = "acc"},
                            .folder = folder.path(),
                            .count = 1,
                            .goal = goal,
                            .attempts = attempts};
    const Json row =
        shipped_plugins().get<Explorer>("search").explore(scenario, order, {}).at("results").at(0);
    return {row, open_scenario(shipped_plugins(), row.at("file").get<std::string>())};
}

double clearance_in(const Scenario& scenario) {
    return Criticality(scenario, scenario.rollouts.back(), ego_id).worst(Metric::clearance)->value;
}

Scenario played_again(const Scenario& scenario) {
    return simulate(shipped_plugins(), scenario, options_of(scenario.rollouts.back()));
}

}  // namespace

TEST_CASE("Search stories: a find is events with parameters, which play the same again and can be varied") {
    Scenario scenario = two_lanes();
    // One that is directed is given no behaviour.
    scenario.story.events = {{"car keeps on", {"car"}, {}, {{"keep"}}}};
    auto [row, found] = first_find(scenario);
    CHECK(clearance_in(found) == 0);
    CHECK(row["result"] == "fail");
    CHECK(row["reason"] == result_of(found, found.rollouts.back()).reason());
    CHECK(played_again(found).rollouts.back().tracks == found.rollouts.back().tracks);

    const story::Values values = story::values_of(found.story);
    std::string words;
    for (const Event& event : found.story.events) words += story::sentence_of(event, values) + "\n";
    CHECK_THAT(words, ContainsSubstring("car swerves") && ContainsSubstring("handed back"));
    REQUIRE(found.story.parameters.size() == 7);
    for (const Parameter& parameter : found.story.parameters) {
        CAPTURE(parameter.name, parameter.value);
        const double value = story::number_of(parameter, values).value();
        CHECK((parameter.least.value() <= value && value <= parameter.most.value()));
        CHECK(parameter.value.size() <= 5);
    }

    story::set_parameter(found, "search_swerve", "0");
    CHECK(clearance_in(played_again(found)) > 1);
}

TEST_CASE("Search stories: the story's own events stay, and none is cut short") {
    Scenario scenario = two_lanes();
    scenario.story.parameters = {{"search_start", "0.5", "s"}};
    scenario.story.events = {{"car speed change",
                              {"car"},
                              {{{"time", {{"rule", "at least"}, {"value", "$search_start"}}}}},
                              {{"speed", {{"speed", "14"}, {"time", "2"}}}}}};
    const Scenario found = first_find(scenario).scenario;
    CHECK(found.story.parameters.at(0) == scenario.story.parameters[0]);
    CHECK(found.story.events.at(0) == scenario.story.events[0]);
    const Rollout& rollout = found.rollouts.back();
    CHECK(rollout.find_track("car")->at(25)->speed == Catch::Approx(14));
    CHECK(clearance_in(found) == 0);
}

TEST_CASE("Search stories: an opened file's actor is given events among its own") {
    const TemporaryFolder folder;
    for (const char* name : {"cut-in.xosc", "road.xodr", "catalogs/Cars.xosc"}) {
        std::filesystem::create_directories((folder / name).parent_path());
        write_file(folder / name, sample(name));
    }
    const Scenario scenario = open_scenario(shipped_plugins(), folder / "cut-in.xosc");
    const Scenario found = first_find(scenario, "near-miss").scenario;
    CHECK(clearance_in(found) < 1.5);
    REQUIRE(found.story.events.size() > scenario.story.events.size());
    for (std::size_t index = 0; index < scenario.story.events.size(); ++index) {
        CHECK(found.story.events[index] == scenario.story.events[index]);
        CHECK((found.story.events[index].is_optional || !found.rollouts.back().events[index].starts.empty()));
    }
}

TEST_CASE("Search stories: an actor that is taken over before a junction keeps its turn") {
    Scenario scenario{road_from({{{{{-150, 0}, {150, 0}}}, {{{0, -150}, {0, 150}}}}})};
    scenario.actors = {actor_at("ego", {{-45, -1.75}}, 6), actor_at("car", {{-25, -1.75}}, 6)};
    const auto last_place = [](const Scenario& played) {
        return played.rollouts.back().find_track("car")->states.back().position;
    };
    SimulateOptions options{.seed = 0, .planner = "acc"};
    do {
        REQUIRE(++options.seed < 30);
        scenario = simulate(shipped_plugins(), scenario, options);
    } while (std::abs(last_place(scenario).y) < 10);
    Scenario found = first_find(scenario, "ttc=0:3", 1, options.seed).scenario;
    // It now drives on through the junction, and is never handed back.
    for (const auto& [name, value] :
         {std::pair("search_start", "0"), {"search_speed", "22"}, {"search_duration", "30"}})
        story::set_parameter(found, name, value);
    CHECK(last_place(played_again(found)).y / last_place(scenario).y > 0.5);
}

TEST_CASE("Search stories: a prompted event keeps its checks") {
    const Scenario scenario =
        generate(shipped_plugins(), {.prompt = "R157 cut-in", .rollout = {.planner = "acc"}});
    const Scenario found = first_find(scenario, "near-miss", 4).scenario;
    CHECK(found.story.events.size() > scenario.story.events.size());
    CHECK(result_of(found, found.rollouts.back()).not_tested.empty());
}

TEST_CASE("Search stories: a rollout that differs only in its last events resumes, with the same result") {
    Scenario scenario = two_lanes();
    scenario.actors.push_back(actor_at("van", {{90, -1.75}}, 13));
    scenario.story.events = {
        {"van slows", {"van"}, trigger_at(3), {{"speed", {{"speed", "6"}, {"time", "8"}}}}}};
    LastRollout last;
    Random random(4);
    for (int round = 0; round < 6; ++round) {
        scenario.story.events.resize(1);
        Event brakes{"car brakes", {"car"}, trigger_at(random.integer(30, 60)), {{"speed", {{"rate", "3"}}}}};
        if (round % 2 == 1) brakes.actions.push_back({"lane_offset", {{"by", "2"}, {"time", "2"}}});
        const Clause later{"event", {{"event", "car brakes"}, {"state", "has begun"}, {"delay", "2.5"}}};
        scenario.story.events.push_back(brakes);
        scenario.story.events.push_back({"car drives on", {"car"}, {{later}}, {{"hand_back"}}});
        double first_share = 1;
        const Progress progress{[&](std::string_view stage, double share) {
            if (stage == "Simulating") first_share = std::min(first_share, share);
        }};
        const Scenario resumed = simulate(shipped_plugins(), scenario, {}, progress, &last);
        CHECK((resumed.rollouts == simulate(shipped_plugins(), scenario, {}).rollouts));
        CHECK((first_share >= 0.25) == (round > 0));
    }
}
