#include <catch2/catch_all.hpp>

#include "runtime/core/random.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/sentences.h"
#include "runtime/sim/play_alone.h"
#include "runtime/story/starts.h"
#include "tests/runtime/story_cases.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

/// The truck starts `$lead` ahead of the ego, and the ego at `$speed`.
Scenario with_bound_starts() {
    Scenario scenario = hidden_car();
    story::edit_story(scenario, [](Story& story) {
        story.parameters.push_back({"speed", "72", "km/h"});
        story.parameters.push_back({"lead", "${2 * $speed + $gap}", "m"});
        story.initial = {
            {.actors = {"truck"},
             .actions = {{"appear",
                          {},
                          {{"relative_lane", {{"other", "ego"}, {"ahead", "$lead"}}, {}, "place"}}}}},
            {.actors = {"ego"}, .actions = {{"start_speed", {{"speed", "$speed"}}}}}};
    });
    return scenario;
}

}  // namespace

TEST_CASE("Story: events read as sentences") {
    const Story story = hidden_car().story;
    const story::Values values = story::values_of(story);
    CHECK(story::sentence_of(story.events[0], values) ==
          "when ego is within 30 m of truck: car brakes at 6 m/s²");
    CHECK(story::sentence_of(story.events[1], values) ==
          "when car brakes has ended: truck indicates left for 2 s and changes lane to the left in 3 s");
}

TEST_CASE("Story: a new clause of any offered form reads as that form") {
    for (const story::KindInfo& kind : story::all_kinds()) {
        for (const story::Form& form : kind.forms) {
            Clause clause = story::clause_of(kind, form);
            for (const std::string_view gap : story::gaps_in(form.sentence)) {
                CAPTURE(form.sentence, gap);
                REQUIRE((kind.field(gap) || kind.part(gap)));
                if (kind.part(gap)) clause.parts.push_back({.role = std::string(gap)});
                if (kind.field(gap) && story::field_of(clause, kind.category, gap).empty())
                    clause.fields.emplace(gap, "1");
            }
            if (form.is_offered) CHECK(story::form_of(clause, kind.category).sentence == form.sentence);
        }
    }
}

TEST_CASE("Story: a fault is named, and leaves the scenario as it was") {
    using Fault = std::pair<std::function<void(Story&)>, std::string>;
    const auto [edit, message] = GENERATE(
        Fault{[](Story& story) { story.events[0].trigger = after("truck swerves"); },
              "wait for each other, so none can begin: car brakes, truck swerves"},
        Fault{[](Story& story) { story.events[1].trigger = after("truck swerves"); },
              "\"truck swerves\" waits for itself"},
        Fault{[](Story& story) { story.events[1].trigger = after("nothing"); },
              "in the event \"truck swerves\", there is no event \"nothing\""},
        Fault{[](Story& story) { story.events[0].actors = {"bus"}; }, "there is no actor \"bus\""},
        Fault{[](Story& story) { story.events[0].actions = {brakes("$hard")}; }, "$hard is not declared"},
        Fault{[](Story& story) { story.events[0].actions = {brakes("${2 * }")}; },
              "in the event \"car brakes\""},
        Fault{[](Story& story) { story.events[0].actions = {brakes("${1 / ($gap - 30)}")}; },
              "no finite value"},
        Fault{[](Story& story) { story.events[0].actions = {brakes("-6")}; }, "cannot be negative"},
        Fault{[](Story& story) { story.parameters[0].value = "${$lead - 1}"; }, "gap → lead → gap"},
        Fault{[](Story& story) { story.parameters[0].unit = "furlongs"; }, "no unit \"furlongs\""});
    const Scenario before = with_bound_starts();
    Scenario scenario = before;
    CHECK_THROWS_WITH(story::edit_story(scenario, edit), ContainsSubstring(message));
    CHECK(scenario == before);
    CHECK_THROWS_WITH(story::set_parameter(scenario, "gpa", "1"),
                      ContainsSubstring("\"gpa\"; the parameters are gap, speed, lead"));
    CHECK_THROWS_WITH(story::set_parameter(scenario, "gap", "far"), ContainsSubstring("\"far\""));
}

TEST_CASE("Story: starts follow their parameters, and the user's edits outlast them") {
    Scenario scenario = with_bound_starts();
    CHECK_THAT(scenario.actor("truck").start.position.x, WithinAbs(70, 1e-6));
    story::set_parameter(scenario, "speed", "108");
    CHECK_THAT(scenario.actor("ego").start.speed, WithinAbs(30, 1e-9));
    CHECK_THAT(scenario.actor("truck").start.position.x, WithinAbs(90, 1e-6));

    SECTION("Who is placed by a moved actor goes with it") {
        scenario.actor("ego").start.position.x = 5;
        story::adopt_edited_starts(scenario);
        CHECK_THAT(scenario.actor("truck").start.position.x, WithinAbs(95, 1e-6));
    }
    SECTION("A moved actor stays where it was put") {
        scenario.actor("truck").start.position = {120, middle_lane};
        story::set_parameter(scenario, "gap", "20");
        CHECK(scenario.actor("truck").start.position == Vec2{120, middle_lane});
    }
    SECTION("A speed that is a parameter sets it") {
        scenario.actor("ego").start.speed = 10;
        story::adopt_edited_starts(scenario);
        CHECK(story::parameter_named(scenario.story, "speed").value == "36");
    }
}

TEST_CASE("Story: renaming and removing leave no dangling reference, and renaming changes no motion") {
    Random random(GENERATE(range(0, 30)));
    Scenario scenario = with_bound_starts();
    const Rollout before = play_alone(scenario, {10});
    rename_actor(scenario, "truck", "$lorry & co");
    story::rename_event(scenario.story, "car brakes", "{stop}");
    story::rename_parameter(scenario.story, "gap", "g");
    story::remove_parameter(scenario.story, random.chance(0.5) ? "speed" : "lead");
    validate(scenario);
    const Rollout renamed = play_alone(scenario, {10});
    for (std::size_t index = 0; index < before.tracks.size(); ++index)
        CHECK(renamed.tracks[index].states == before.tracks[index].states);

    while (!scenario.actors.empty()) {
        remove_actors(scenario,
                      {scenario.actors[random.integer(0, static_cast<int>(scenario.actors.size()) - 1)].id});
        validate(scenario);
    }
    CHECK(scenario.story.events.empty());
}

TEST_CASE("Story: an event takes over the trigger of a removed one that it waited for") {
    Story story = hidden_car().story;
    story::remove_events(story, {"car brakes"});
    CHECK(story.events.at(0).trigger == within("ego", "$gap", "truck"));
}

TEST_CASE("Story: a sketch replaces the moves of a prompt, and not the user's own") {
    Story story = hidden_car().story;
    const bool is_prompted = GENERATE(false, true);
    if (is_prompted) story.events[0].origin.key = "request";
    direct(story, "car", Sketch{{{200, 0}}});
    CHECK(std::ranges::count(story.events, "car brakes", &Event::name) == (is_prompted ? 0 : 1));
}
