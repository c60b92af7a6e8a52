#include <catch2/catch_all.hpp>

#include "runtime/core/files.h"
#include "runtime/core/json.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/scenario_file.h"
#include "runtime/scenario/story/directions.h"
#include "tests/support/lanes.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

/// Every member that version 3 added is set, and none to its default.
Scenario scenario_with_story() {
    Scenario scenario{.actors = {actor_at("ego", {}, 10), actor_at("trailer", {{-6, 0}}, 10)}};
    scenario.actors[1].towed_by = "ego";
    const FileOrigin origin{"line 12", "/Storyboard/Story[1]"};
    const Trigger late{{{"time", {{"value", "$wait"}, {"rule", "at least"}}, {}, "", {}, origin}}};
    const Manoeuvre manoeuvre{{{{0, 0}, 0, 0, 10}, {{1, 0}, 0, 0, 10}}};
    scenario.story = {
        .parameters = {{"wait", "2.5", "s", 0, 10, origin}},
        .variables = {{"count", "0"}},
        .initial = {{.actors = {"ego"}, .actions = {{"start_speed", {{"speed", "10"}}}}}},
        .events = {direction_event("ego", manoeuvre),
                   {"brakes <hard>",
                    {"ego"},
                    late,
                    {{"speed_profile", {}, {{"entry", {{"speed", "0"}}, {}, "entry"}}}},
                    "act",
                    EventPriority::skip,
                    "3",
                    true,
                    true,
                    origin},
                   direction_event("ego", manoeuvre, 40),
                   direction_event("ego", Sentence{"hält an"}, 60)},
        .groups = {{"act", "Act", "all", late, late, "2", origin}, {"all"}},
        .criteria = {{"clearance", {{"value", "2"}}}},
        .stop = late,
        .source = {
            "xosc", "a\xff.xosc", {{"a\xff.xosc", std::string("<x/>\0\xdf", 6)}}, {{"licence", "\xa9"}}}};
    const ActorState start = scenario.actors[0].start;
    scenario.rollouts = {
        {.frame_count = 2,
         .tracks =
             {{"ego", "exact manoeuvre", 0, {start, start}, {{0, {true, true, true, true, true}}, {1, {}}}}},
         .events = {{"ego manoeuvre", {0, 1}, 1, "too late", true, true}},
         .signals = {{"7", {{Light::red, 2}}}},
         .least_seconds = 0.1,
         .has_fixed_length = true}};
    scenario.plugin_data = {{"plugin_data", "[1]"}, {"story", R"({"events":[{"name":"theirs"}]})"}};
    return scenario;
}

Json saved(const Scenario& scenario) {
    return parse_json(encode_scenario(scenario));
}

Json without_story(int version) {
    Json json = saved({.actors = {actor_at("a", {}, 10)}});
    json.erase("story");
    json["version"] = version;
    return json;
}

}  // namespace

TEST_CASE("A file of format version 3 opens whole, and is saved as it was") {
    const std::string bytes = read_file(NEARMISS_FIXTURES "/version-3.nearmiss");
    CHECK_NOTHROW(validate(scenario_with_story()));
    CHECK((decode_scenario(bytes) == scenario_with_story()));
    Json expected = parse_json(bytes);
    expected["version"] = scenario_format_version;
    CHECK(saved(scenario_with_story()) == expected);
}

TEST_CASE("A story writes its criteria, also when there are none, and nothing else that is default") {
    Scenario scenario;
    CHECK(saved(scenario)["story"].size() == 1);
    CHECK(saved(scenario)["story"]["criteria"].size() == default_criteria().size());
    scenario.story.criteria.clear();
    CHECK(decode_scenario(encode_scenario(scenario)).story.criteria.empty());
}

TEST_CASE("A plugin's data under a key that version 3 took survives opening and saving") {
    Json old = without_story(2);
    old["story"] = parse_json(R"({"events": [{"name": "theirs"}], "chapter": 7})");
    old["plugin_data"] = "theirs too";
    const Scenario opened = decode_scenario(old.dump());
    CHECK((opened.story == Story()));
    CHECK(parse_json(opened.plugin_data.at("story")) == old["story"]);
    CHECK(parse_json(opened.plugin_data.at("plugin_data")) == old["plugin_data"]);
    CHECK((decode_scenario(encode_scenario(opened)) == opened));
}

TEST_CASE("A direction inside an actor becomes an event, and an old rollout says when it ran") {
    const int version = GENERATE(1, 2, 3);
    Json json = without_story(version);
    const Json manoeuvre = parse_json(R"({"states": [[0, 0, 0, 0, 10]]})");
    json["actors"][0].update({{"manoeuvre", manoeuvre}, {"lead_in", manoeuvre}, {"direction_frame", 2}});
    Scenario simulated{.actors = {actor_at("a", {}, 10)}};
    simulated.rollouts = {
        {6,
         false,
         {{"a", "exact manoeuvre until 0.2 s, then exact manoeuvre until 0.4 s, then traffic model", 0,
           std::vector<ActorState>(6)}}}};
    json["rollouts"] = saved(simulated)["rollouts"];

    const Scenario opened = decode_scenario(json.dump());
    CHECK_NOTHROW(validate(opened));
    const std::vector<DirectionRef> directions = directions_of(opened.story, "a");
    REQUIRE(directions.size() == 2);
    CHECK(directions[0].frame == 0);
    CHECK(directions[1].frame == 2);
    if (version < 3) {
        CHECK(opened.rollouts[0].events == std::vector<EventRecord>{{directions[0].event->name, {0}, 2},
                                                                    {directions[1].event->name, {2}, 4}});
    }

    json["actors"][0]["direction_frame"] = -1;
    CHECK_THROWS_WITH(decode_scenario(json.dump()), ContainsSubstring("does not start between"));
}

TEST_CASE("A story that is written by hand may leave out quotes, and a misspelt key is refused") {
    Json json = without_story(3);
    json["story"] =
        parse_json(R"({"parameters": [{"name": "rate", "value": 6.5}], "events": [{"name": "brakes",
        "actors": ["a"], "repeats": 2, "actions": [{"kind": "speed", "fields": {"rate": 4, "is_limited": true}}]}]})");
    const Story story = decode_scenario(json.dump()).story;
    CHECK(story.parameters.at(0).value == "6.5");
    CHECK(story.events.at(0).repeats == "2");
    CHECK(story.events.at(0).actions.at(0) == Clause{"speed", {{"rate", "4"}, {"is_limited", "true"}}});
    CHECK(story.criteria == default_criteria());

    json["story"]["events"][0]["triger"] = Json::array();
    CHECK_THROWS_WITH(decode_scenario(json.dump()), ContainsSubstring("triger"));
}

TEST_CASE("A trailer follows its tractor's name, and cannot be towed by itself or by nobody") {
    Scenario scenario{.actors = {actor_at("truck", {}, 0), actor_at("trailer", {}, 0)}};
    scenario.actors[1].towed_by = "truck";
    rename_actor(scenario, "truck", "lorry");
    CHECK(scenario.actors[1].towed_by == "lorry");
    scenario.actors[0].towed_by = "trailer";
    CHECK_THROWS_WITH(validate(scenario), ContainsSubstring("towed by itself"));
    scenario.actors[0].towed_by = "ghost";
    CHECK_THROWS_WITH(validate(scenario), ContainsSubstring("ghost"));
    remove_actors(scenario, {"lorry"});
    CHECK(scenario.actors[0].towed_by.empty());
}
