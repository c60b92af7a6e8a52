#include "runtime/app/set_parameter.h"
#include "runtime/scenario/scenario_file.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/expression.h"
#include "tests/plugins/map_cases.h"
#include "tests/plugins/opened_scenarios.h"
#include "tests/plugins/public_files.h"

// An opened OpenSCENARIO file as a live story.

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

void set(Scenario& scenario, const std::string& name, const std::string& value) {
    set_parameter(shipped_plugins(), scenario, name, value);
}

/// Between the bumpers of the ego and the lead, when the event begins.
double gap_at(const std::string& event, Scenario& scenario) {
    const Rollout& rollout = play_again(scenario);
    const int frame = std::ranges::find(rollout.events, event, &EventRecord::name)->starts.at(0);
    return clearance(box_of(scenario.actor(ego_id).size, *rollout.find_track(ego_id)->at(frame)),
                     box_of(scenario.actor("Lead").size, *rollout.find_track("Lead")->at(frame)));
}

}  // namespace

TEST_CASE_METHOD(LeadBrakes, "OpenSCENARIO story: fields keep the file's own parameters") {
    const Story& story = scenario.story;
    CHECK_FALSE(scenario.rollouts.at(0).recorded);
    const Event& brake = event_named(story, "brake");
    CHECK(brake.actors == std::vector<std::string>{"Lead"});
    CHECK(brake.trigger.at(0).at(0).fields.at("value") == "$gap");
    CHECK(brake.trigger.at(0).at(0).origin.place == "line 75");
    CHECK(brake.actions.at(0).fields.at("rate") == "${$rate + 1}");
    // The catalog's own `rate` hides the file's, and is given half of that.
    const Clause& moving_off = event_named(story, "move off").actions.at(0);
    CHECK(moving_off.fields.at("rate") == "${$rate / 2}");
    CHECK(moving_off.fields.at("speed") == "8");
    CHECK_THAT(moving_off.origin.place, ContainsSubstring("Maneuvers.xosc"));

    const Parameter kph = story::parameter_named(story, "kph");
    CHECK((kph.least == 10 && kph.most == 130 && kph.unit.empty()));
    CHECK(story::parameter_named(story, "gap").unit == "m");
}

TEST_CASE_METHOD(LeadBrakes, "OpenSCENARIO story: a trigger stays live after an edit") {
    // They close at 5 m/s, or 0.5 m in a frame.
    CHECK(gap_at("brake", scenario) == Approx(24.75).margin(0.25));
    set(scenario, "gap", "32");
    CHECK(gap_at("brake", scenario) == Approx(31.75).margin(0.25));
    scenario.actor(ego_id).start.speed = 18;
    CHECK(gap_at("brake", scenario) == Approx(31.85).margin(0.15));
}

TEST_CASE_METHOD(LeadBrakes, "OpenSCENARIO story: only the events of the test have to happen") {
    CHECK_FALSE(event_named(scenario.story, "brake").is_optional);
    CHECK_FALSE(event_named(scenario.story, "move off").is_optional);
    CHECK(event_named(scenario.story, "note the contact").is_optional);
    CHECK(event_named(scenario.story, "swerve").is_optional);
    set(scenario, "swerves", "true");
    CHECK_FALSE(event_named(scenario.story, "swerve").is_optional);
}

TEST_CASE_METHOD(LeadBrakes,
                 "OpenSCENARIO story: a parameter picks an entry, an entity or a map, and edits stay") {
    rename_actor(scenario, "Lead", "front");
    scenario.actor("front").size.width = 2.2;
    story::edit_story(scenario, [](Story& story) {
        event_named(story, "brake").actions.at(0).fields["speed"] = "1";
        story::rename_event(story, "brake", "slow");
        story::rename_parameter(story, "rate", "braking");
    });
    set(scenario, "model", "large");
    CHECK(scenario.actor("front").type == ActorType::truck);
    CHECK(scenario.actor("front").size == Size{10, 2.2, 2});
    CHECK(scenario.actor("front").start.position.x == Approx(10 + 45.2 + 3));

    set(scenario, "braker", "Side");
    const Event& slow = event_named(scenario.story, "slow");
    CHECK(slow.actors == std::vector<std::string>{"Side"});
    CHECK(slow.actions.at(0).fields.at("speed") == "1");
    CHECK(slow.actions.at(0).fields.at("rate") == "${$braking + 1}");

    write_file(folder / "maps/north.xodr", edited(sample("road.xodr"), "y=\"0\"", "y=\"100\""));
    set(scenario, "map", "../maps/north.xodr");
    CHECK(scenario.actor(ego_id).start.position.y == Approx(98));
}

TEST_CASE_METHOD(LeadBrakes,
                 "OpenSCENARIO story: a value that cannot be used is named, and changes nothing") {
    const Scenario before = scenario;
    const auto [name, value, named] =
        GENERATE(table<std::string, std::string, std::string>({{"model", "tractor", "tractor"},
                                                               {"braker", "Nobody", "Nobody"},
                                                               {"map", "gone.xodr", "gone.xodr"},
                                                               {"gap", "wide", "wide"},
                                                               {"gap", "${$gap + 1}", "itself"},
                                                               {"speed", "3", "no parameter \"speed\""}}));
    CHECK_THROWS_WITH(set(scenario, name, value), ContainsSubstring(named));
    CHECK(scenario == before);
}

TEST_CASE_METHOD(LeadBrakes, "OpenSCENARIO story: a rate counts by its size, as in esmini") {
    set(scenario, "rate", "-6");
    const Track& lead = *play_again(scenario).find_track("Lead");
    CHECK(lead.at(40)->speed - lead.at(50)->speed == Approx(5));
}

TEST_CASE("OpenSCENARIO story: a test export opens with its criteria") {
    LeadBrakes opened;
    opened.scenario.story.criteria.push_back({"clearance", {{"value", "2"}, {"other", "Lead"}}});
    export_as(opened.scenario, opened.folder / "test.xosc", "test");
    CHECK(open_scenario(shipped_plugins(), opened.folder / "test.xosc").story.criteria ==
          opened.scenario.story.criteria);
}

TEST_CASE("OpenSCENARIO story: a long replay is a few clauses, and an actor moves with its path") {
    constexpr int frames = 600;
    Scenario log;
    Rollout& rollout = log.rollouts.emplace_back(Rollout{.frame_count = frames});
    for (const int first_frame : {0, 50}) {
        Track& track =
            rollout.tracks.emplace_back(Track{first_frame == 0 ? "ego" : "late", "test", first_frame});
        for (int frame = first_frame; frame < frames; ++frame)
            track.states.push_back({{1.0 * frame, first_frame / 10.0}, 0, 0, 10});
        log.actors.push_back(
            {track.actor, ActorType::car, typical_size(ActorType::car), first_frame, track.states[0]});
    }
    const TemporaryFolder folder;
    export_as(log, folder / "replay.xosc", "replay");
    Scenario scenario = open_scenario(shipped_plugins(), folder / "replay.xosc");
    int clauses = 0;
    story::for_each_clause(std::as_const(scenario.story),
                           [&](const Clause&, const story::KindInfo&) { ++clauses; });
    CHECK(clauses < 30);
    CHECK(encode_scenario(scenario).size() < 2 * std::filesystem::file_size(folder / "replay.xosc"));

    for (Actor& actor : scenario.actors) actor.start.position.y += 20;
    play_again(scenario);
    export_as(scenario, folder / "moved.xosc", "");
    for (const Scenario& each : {scenario, open_scenario(shipped_plugins(), folder / "moved.xosc")}) {
        CHECK(distance(each.rollouts.back().find_track("ego")->at(500)->position, {500, 20}) < 0.01);
        CHECK(distance(each.rollouts.back().find_track("late")->at(500)->position, {500, 25}) < 0.01);
    }
}

TEST_CASE("OpenSCENARIO story: the events of each ALKS and NCAP scenario happen, so it is tested") {
    int files = 0;
    for (const char* suite : {"osc-alks", "osc-ncap"}) {
        for (const std::filesystem::path& file : scenarios_in(public_files(suite), "<Storyboard")) {
            CAPTURE(file);
            const Scenario scenario = open_scenario(shipped_plugins(), file);
            for (std::size_t index = 0; const Event& event : scenario.story.events) {
                const EventRecord& record = scenario.rollouts.at(0).events.at(index++);
                CAPTURE(event.name, record.problem);
                CHECK((event.is_optional || record.problem.empty()));
                const auto moves = [](const Clause& action) {
                    return story::kind_of(action, story::Category::action).takes != story::Takes::nothing;
                };
                if (!record.starts.empty() && std::ranges::any_of(event.actions, moves))
                    CHECK_FALSE(event.is_optional);
            }
            ++files;
        }
    }
    CHECK(files == 15 + 23);
}
