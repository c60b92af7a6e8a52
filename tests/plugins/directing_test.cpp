#include "runtime/app/directing.h"

#include <catch2/catch_all.hpp>

#include "runtime/core/files.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/scenario_file.h"
#include "tests/plugins/command_line.h"
#include "tests/runtime/story_cases.h"
#include "tests/support/samples.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

Scenario two_cars() {
    return on_straight_road(
        {actor_at("ego", {{0, left_lane}}, 20), actor_at("car@1", {{80, right_lane}}, 10)});
}

Scenario directed(const Scenario& scenario, const Words& options) {
    const TemporaryFolder folder;
    write_file(folder / "in.nearmiss", encode_scenario(scenario));
    Words words{"simulate", folder / "in.nearmiss", "-o", folder / "out.nearmiss"};
    words.insert(words.end(), options.begin(), options.end());
    result_of(words);
    return opened(folder / "out.nearmiss");
}

}  // namespace

TEST_CASE("Directing: an ego that keeps its speed neither swerves nor brakes for a hidden car") {
    const Scenario scenario =
        directed(decode_scenario(sample("../../cases/results/authored/truck-and-hidden-car.nearmiss")),
                 {"--backbone", GENERATE("smart", "vbd")});
    const Rollout& rollout = scenario.rollouts.back();
    REQUIRE_FALSE(rollout.impacts.empty());
    const Impact& impact = rollout.impacts.front();
    CHECK((impact.actor == "ego" && impact.other == "car1"));
    const Track ego = rollout.find_track(ego_id)->between(0, impact.frame);
    const ActorState& start = ego.states.front();
    for (const ActorState& state : ego.states) {
        CHECK(std::abs((inverse(start.pose()) * state.position).y) < 0.3);
        CHECK(std::abs(state.speed - start.speed) < 1);
    }
}

TEST_CASE("Directing: the command line adds directions that start on a trigger and follow each other") {
    const Scenario scenario = directed(
        two_cars(), {"--say", "ego=keeps its speed", "--say", "car@1@within:30=changes lane to the left",
                     "--say", "car@1@then=brakes hard", "--seconds", "16"});
    const Rollout& rollout = scenario.rollouts.back();
    REQUIRE(rollout.events.size() == 3);
    const int start = rollout.events[1].starts.at(0);
    const auto gap_at = [&](int frame) {
        const Vec2 apart = rollout.find_track("car@1")->at(frame)->position -
                           rollout.find_track(ego_id)->at(frame)->position;
        const Size size = typical_size(ActorType::car);
        return std::hypot(apart.x - size.length, std::abs(apart.y) - size.width);
    };
    CHECK(gap_at(start) < 30.1);
    CHECK(gap_at(start - 1) > 29.9);
    CHECK(rollout.events[2].starts == std::vector{rollout.events[1].end.value_or(-1)});
    CHECK(rollout.account.checks.size() == 3);
    CHECK(std::ranges::all_of(rollout.account.checks, &Check::met));
}

TEST_CASE("Directing: a start that cannot be meant is refused with its cause") {
    const TemporaryFolder folder;
    write_file(folder / "in.nearmiss", encode_scenario(two_cars()));
    const auto [value, cause] =
        GENERATE(table<const char*, const char*>({{"ego@then=stops", "no direction"},
                                                  {"ego@within:30=stops", "another actor"},
                                                  {"ego@within:30:ghost=stops", "ghost"},
                                                  {"ego@after:nothing=stops", "nothing"},
                                                  {"ego@-1=stops", "not a time"},
                                                  {"ghost@2=stops", "ghost"}}));
    CHECK_THAT(
        run_nearmiss({"simulate", folder / "in.nearmiss", "--say", value, "-o", folder / "out.nearmiss"})
            .errors,
        ContainsSubstring(cause));
    CHECK_FALSE(std::filesystem::exists(folder / "out.nearmiss"));
}

TEST_CASE("Directing: a recorded motion holds until a later direction, and a direction keeps its start") {
    Scenario scenario = two_cars();
    Track exact;
    for (int frame = 0; frame <= 100; ++frame)
        exact.states.push_back({{80.0 + frame, right_lane + 0.02 * frame}, 0, 0, 10});
    direct(scenario.story, "car@1", manoeuvre_of(exact.states));
    scenario = directed(scenario, {"--say", "car@1=speeds up", "--start", "car@1=3"});
    scenario = directed(scenario, {"--say", "car@1=stops"});
    const Track& track = *scenario.rollouts.back().find_track("car@1");
    CHECK(distance(track.at(30)->position, exact.at(30)->position) < 1e-6);
    CHECK(track.states.back().speed == 0);
    CHECK(scenario.story.events.size() == 2);
}

TEST_CASE("Directing: changing one actor's direction leaves the rest of its event, and what waits for it") {
    Scenario scenario = two_cars();
    scenario.story.events = {
        {"both", {"ego", "car@1"}, at_time("2"), {action_of(Sentence{"stops"}), {"lamp"}}},
        {"later", {"ego"}, after("both"), {brakes("3")}}};
    set_direction(scenario, last_target(scenario.story, "car@1"), Sentence{"speeds up"});
    CHECK_NOTHROW(validate(scenario));
    CHECK(last_direction<Sentence>(scenario.story, "ego")->text == "stops");
    CHECK(last_direction<Sentence>(scenario.story, "car@1")->text == "speeds up");
    CHECK(scenario.story.events.back().trigger == at_time("2"));

    set_direction(scenario, last_target(scenario.story, "ego"), {});
    CHECK(scenario.story.events[0].actions == std::vector<Clause>{{"lamp"}});
    CHECK(scenario.story.events[1].trigger == after("both"));
}
