#include <set>

#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "runtime/app/files.h"
#include "runtime/core/files.h"
#include "runtime/core/random.h"
#include "tests/plugins/judges.h"
#include "tests/support/support.h"

using namespace nearmiss;
using Catch::Matchers::ContainsSubstring;

namespace {

constexpr Vec2 far_origin{691'234.5, 5'412'345.6};
constexpr double slope = 0.08;

/// A road that climbs eastwards, in map-grid coordinates, with one light.
Scenario hill() {
    Scenario scenario;
    scenario.road.roads = {
        {.id = "hill",
         .curves = {{0, {far_origin, 0}, 300, Clothoid{}}},
         .elevation = {{0, 0, slope}},
         .sections = {{0, {}, {{.id = 1, .width = {{0, 4}}}, {.id = -1, .width = {{0, 4}}}}}},
         .signals = {{"main light", Control::traffic_light, 200, -5, {-1}}}}};
    scenario.signals = {{"main light", {{Light::red, 7}, {Light::green, 100}}}};
    scenario.account.prompt = "$5 & <a> \x01";
    return scenario;
}

/// Stands, creeps, drives or reverses, turning or not, and changes its mind every few frames.
void add_wanderer(Scenario& scenario, std::string id, int first_frame, int end_frame) {
    Random random = Random(1).keyed(id);
    const auto type = static_cast<ActorType>(scenario.actors.size() % actor_type_count);
    Track track{id, "test", first_frame};
    ActorState state{far_origin + Vec2{random.uniform(50, 250), -2}, 0, random.uniform(-pi, pi)};
    double turn = 0;
    for (int frame = first_frame; frame < end_frame; ++frame) {
        if ((frame - first_frame) % 5 == 0) {
            state.speed = random.pick(std::array{0.0, 0.0, 0.004, -2.0, 12.0});
            turn = random.pick(std::array{0.0, 0.001, -0.05, 0.3});
        }
        state.z = slope * (state.position.x - far_origin.x);
        track.states.push_back(state);
        state.heading += turn;
        state.position = state.pose() * Vec2{state.speed * frame_seconds, 0};
    }
    scenario.actors.push_back({std::move(id), type, typical_size(type), first_frame, track.states[0]});
    scenario.rollouts.back().tracks.push_back(std::move(track));
}

/// Has an actor for every way of coming and going at, or next to, the ends of the rollout.
Scenario crowd(int frames) {
    Scenario scenario = hill();
    scenario.rollouts = {{frames}};
    for (const char* id : {"a<&>\"'b", "ego", "Zoë"}) add_wanderer(scenario, id, 0, frames);
    const std::set<int> moments{0, 1, 2, frames / 2, frames - 1, frames};
    for (const int first : moments) {
        for (const int end : moments) {
            if (first < end && end <= frames)
                add_wanderer(scenario, fmt::format("{} to {}", first, end), first, end);
        }
    }
    return scenario;
}

void save(const Scenario& scenario, const std::filesystem::path& file) {
    save_scenario(testing::shipped_plugins(), scenario, file);
}

}  // namespace

TEST_CASE("OpenSCENARIO: esmini replays every track, from its first frame to its last") {
    const Scenario scenario = crowd(GENERATE(1, 2, 61));
    const TemporaryFolder folder;
    testing::export_as(scenario, folder / "x.xosc",
                       GENERATE("replay", "replay-1.0", "replay-1.1", "replay-1.3"));
    auto replay = testing::play_in_esmini(folder / "x.xosc");
    for (const Track& track : scenario.rollouts.back().tracks) {
        CAPTURE(track.actor);
        REQUIRE(replay[track.actor].size() == track.states.size());
        for (const auto& [frame, pose] : replay[track.actor]) {
            CAPTURE(frame);
            REQUIRE(track.at(frame));
            REQUIRE(distance(pose.position, track.at(frame)->position) < 0.002);
            REQUIRE(std::abs(wrap_angle(pose.heading - track.at(frame)->heading)) < 1e-4);
        }
    }
}

TEST_CASE("OpenSCENARIO: esmini switches a light in the frame in which its program does") {
    const TemporaryFolder folder;
    save(crowd(30), folder / "x.xosc");
    std::string text = read_file(folder / "x.xosc");
    text.insert(text.find("</StopTrigger>"),
                R"(<ConditionGroup><Condition name="green" delay="0" conditionEdge="none">
<ByValueCondition><TrafficSignalCondition name="1" state="off;off;on"/></ByValueCondition></Condition></ConditionGroup>)");
    write_file(folder / "x.xosc", text);
    const auto replay = testing::play_in_esmini(folder / "x.xosc");
    CHECK(replay.at("ego").rbegin()->first == 7);
}

TEST_CASE("OpenSCENARIO: each profile meets the schema of its version") {
    testing::require_schemas();
    const std::map<std::string, std::string> versions{
        {"replay", "1.2.0"}, {"replay-1.0", "1.0.0"}, {"replay-1.1", "1.1.1"}, {"replay-1.3", "1.3.1"},
        {"carla", "1.0.0"},  {"test", "1.2.0"},       {"test-1.1", "1.1.1"},   {"test-1.3", "1.3.1"}};
    for (const auto& [profile, version] : versions) {
        for (const Scenario& scenario : {hill(), crowd(1), crowd(20)}) {
            if (profile.starts_with("test") && scenario.actors.empty()) continue;
            CAPTURE(profile, scenario.actors.size());
            const TemporaryFolder folder;
            testing::export_as(scenario, folder / "x.xosc", profile);
            CHECK_THAT(
                testing::schema_faults(folder / "x.xosc", "openscenario/" + version + "/OpenSCENARIO.xsd"),
                Catch::Matchers::IsEmpty());
        }
    }
}

TEST_CASE("OpenSCENARIO: an exact replay comes back in with its actors, lights and weather") {
    Scenario scenario = crowd(GENERATE(1, 2, 61));
    scenario.conditions = {Weather::rain, 400, RoadState::wet};
    const TemporaryFolder folder;
    testing::export_as(scenario, folder / "x.xosc", GENERATE("replay", "replay-1.0"));
    const Scenario again = open_scenario(testing::shipped_plugins(), folder / "x.xosc");
    CHECK(again.conditions == scenario.conditions);
    CHECK(again.signals.at(0).light_at(0) == Light::red);
    for (const Track& track : scenario.rollouts.back().tracks) {
        CAPTURE(track.actor);
        const Track* back = again.rollouts.at(0).find_track(track.actor);
        REQUIRE(back);
        CHECK(again.actor(track.actor).type == scenario.actor(track.actor).type);
        REQUIRE(std::pair(back->first_frame, back->end_frame()) ==
                std::pair(track.first_frame, track.end_frame()));
        for (int frame = track.first_frame; frame < track.end_frame(); ++frame)
            REQUIRE(distance(back->at(frame)->position, track.at(frame)->position) < 0.002);
    }
}

TEST_CASE("OpenSCENARIO: an id is never taken for a parameter, and has the same name in the tracks") {
    Scenario scenario = crowd(1);
    for (const char* id : {"$cash", "_$cash"}) add_wanderer(scenario, id, 0, 1);
    const TemporaryFolder folder;
    save(scenario, folder / "x.xosc");
    save(scenario, folder / "x.csv");
    CHECK_THAT(read_file(folder / "x.xosc"), ContainsSubstring("\"__$cash\"") &&
                                                 ContainsSubstring("\"_$cash\"") &&
                                                 !ContainsSubstring("=\"$"));
    CHECK_THAT(read_file(folder / "x.csv"), ContainsSubstring(",__$cash,") && ContainsSubstring(",_$cash,"));
}

TEST_CASE("OpenSCENARIO: an export replaces its own road file, but never the user's") {
    const TemporaryFolder folder;
    const Scenario generated = crowd(3);
    save(generated, folder / "map.xodr");
    const std::string own_map = read_file(folder / "map.xodr") + "<!-- edited -->";
    write_file(folder / "map.xodr", own_map);
    const Scenario imported = open_scenario(testing::shipped_plugins(), folder / "map.xodr");

    SECTION("beside the user's map") {
        save(imported, folder / "map.xosc");
        const std::string before = read_file(folder / "map.xosc");
        CHECK_THROWS_WITH(save(generated, folder / "map.xosc"),
                          ContainsSubstring("map.xodr, which Nearmiss did not write"));
        CHECK(read_file(folder / "map.xodr") == own_map);
        CHECK(read_file(folder / "map.xosc") == before);
    }
    SECTION("over earlier exports, giving the same bytes again") {
        save(generated, folder / "out.xosc");
        const std::string first = read_file(folder / "out.xosc") + read_file(folder / "out.xodr");
        save(imported, folder / "out.xosc");
        CHECK(read_file(folder / "out.xodr") == own_map);
        save(generated, folder / "out.xosc");
        CHECK(read_file(folder / "out.xosc") + read_file(folder / "out.xodr") == first);
    }
}
