#include <catch2/catch_all.hpp>

#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/metrics/findings.h"
#include "runtime/road/lane_graph.h"
#include "runtime/scenario/story/directions.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;

// Layouts are judged here from the road's own structure, and not by the generator's measurements.

namespace {

Scenario generated(const std::string& prompt, std::uint64_t seed = 1, double seconds = 0) {
    return generate(shipped_plugins(), {.prompt = prompt, .rollout = {.seconds = seconds, .seed = seed}});
}

/// The driving lanes that lead in from the edge of the map.
int ways_in(const Scenario& scenario) {
    return static_cast<int>(std::ranges::count_if(
        lane_graph_of(scenario.road).lanes,
        [](const GraphLane& lane) { return lane.type == LaneType::driving && lane.predecessors.empty(); }));
}

int count_of(const Scenario& scenario, ActorType type) {
    return static_cast<int>(std::ranges::count(scenario.actors, type, &Actor::type));
}

bool tells(const std::vector<std::string>& lines, std::string_view words) {
    return std::ranges::any_of(
        lines, [&](const std::string& line) { return line.find(words) != std::string::npos; });
}

}  // namespace

TEST_CASE("Generating: a prompt gives its layout, with actors clear of each other and on the road") {
    const auto [prompt, junctions, lanes_in] = GENERATE(table<std::string, std::size_t, int>({
        {"a straight road with three lanes each way", 0, 6},
        {"a sharp bend, one lane in each direction, heavy traffic", 0, 2},
        {"a quiet T-junction with one lane each way", 1, 3},
        {"busy crossroads with two lanes each way", 1, 8},
        {"an on-ramp joins a one-way motorway with two lanes", 1, 3},
        {"a single-lane roundabout with four arms", 4, 4},
    }));
    CAPTURE(prompt);
    const Scenario scenario = generated(prompt);
    CHECK(scenario.road.junctions.size() == junctions);
    CHECK(ways_in(scenario) == lanes_in);
    CHECK(scenario.actors.front().id == ego_id);
    CHECK(findings_of(scenario, current_rollout(scenario)).empty());
}

TEST_CASE("Generating: a seed gives the same scenario again, and another seed another road") {
    const Scenario first = generated("crossroads", 5, 1);
    CHECK((generated("crossroads", 5, 1) == first));
    CHECK((generated("crossroads", 6, 1).road != first.road));
}

TEST_CASE("Generating: the traffic is as the prompt says") {
    const Scenario busy = generated("a two-lane street in town, heavy traffic with a bus and pedestrians");
    const Scenario quiet = generated("a two-lane street in town, light traffic, no pedestrians");
    CHECK(count_of(busy, ActorType::bus) > 0);
    CHECK(count_of(busy, ActorType::pedestrian) > 0);
    CHECK(count_of(quiet, ActorType::pedestrian) == 0);
    const Scenario emptied =
        generate(shipped_plugins(), {.prompt = "light traffic", .map = busy, .rollout = {.seconds = 0}});
    CHECK(count_of(busy, ActorType::car) > 2 * count_of(emptied, ActorType::car));
    CHECK(lane_graph_of(generated("a roundabout with left-hand traffic").road).side == DrivingSide::left);
}

TEST_CASE("Generating: the road lasts for the rollout, and the account says how") {
    const Scenario scenario = generated("a straight motorway with light traffic", 1, 30);
    const Track& ego = *scenario.rollouts.back().find_track("ego");
    CHECK(ego.states.size() == 301);
    CHECK(distance(ego.states.front().position, ego.states.back().position) > 400);
    CHECK(tells(scenario.account.assumed, "continued geometrically"));
}

TEST_CASE("Generating: what cannot be done is owned up to") {
    CHECK(tells(generated("a multi-storey car park").account.not_done, "cannot make"));
    CHECK(tells(generated("a lorry cuts in and sounds its horn").account.not_done, "horn"));
    CHECK(tells(generated("lorem ipsum").account.not_done, "names no road"));
}

TEST_CASE("Generating: locked actors stay as they are, and the new ones keep clear of them") {
    Scenario before = generated("busy crossroads");
    const bool with_ego = GENERATE(true, false);
    for (std::size_t i = with_ego ? 0 : 1; i < 4; ++i) before.actors[i].locked = true;
    const Scenario after = generate(
        shipped_plugins(), {.prompt = "heavy traffic", .map = before, .rollout = {.seconds = 0, .seed = 9}});
    for (const Actor& actor : before.actors)
        CHECK((std::ranges::count(after.actors, actor) == 1) == actor.locked);
    CHECK(after.actors.size() > 15);
    CHECK(after.actors.front().id == ego_id);
    CHECK(findings_of(after, current_rollout(after)).empty());
}

TEST_CASE("Generating: notes are kept, and a locked actor has room for its sketched path") {
    Scenario before = generated("an empty straight road with one lane each way");
    Actor& ego = before.actor("ego");
    ego.locked = true;
    ego.start.speed = 12;
    direct(before.story, ego.id, Sketch{{ego.start.position, ego.start.pose() * Vec2{60, 0}}, {0, 5}});
    before.notes = {{3, "ego", "kept"}, {4, "", "of the old traffic"}};
    const Scenario after =
        generate(shipped_plugins(), {.prompt = "traffic jam", .map = before, .rollout = {.seconds = 5}});
    CHECK(std::ranges::count(findings_of(after, after.rollouts.back()), FindingKind::contact,
                             &Finding::kind) == 0);
    CHECK(tells(after.account.assumed, "left out"));
    CHECK(after.notes == before.notes);
}

TEST_CASE("Generating: a map is held as it is, and gets traffic that drives on it") {
    const std::string name = GENERATE("fabriksgatan.xodr", "Town01.xodr");
    const Scenario map = open_scenario(shipped_plugins(), data_path("real/opendrive/" + name));
    const Scenario scenario = generate(shipped_plugins(), {.prompt = "busy junction", .map = map});
    CHECK((scenario.road == map.road));
    CHECK(scenario.actors.size() > 8);
    CHECK(findings_of(scenario, scenario.rollouts.back()).empty());
}
