#include <catch2/catch_all.hpp>
#include <fmt/format.h>

#include "runtime/app/files.h"
#include "runtime/app/simulate.h"
#include "runtime/lanes/road_map.h"
#include "runtime/metrics/impacts.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/sentences.h"
#include "runtime/story/starts.h"
#include "tests/plugins/judges.h"
#include "tests/plugins/story_export_cases.h"
#include "tests/runtime/story_cases.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::IsEmpty;

namespace {

std::string profile_of(int minor) {
    return minor == 2 ? "test" : fmt::format("test-1.{}", minor);
}

Replay replay_of(const Rollout& rollout) {
    Replay replay;
    for (const Track& track : rollout.tracks) {
        for (int frame = track.first_frame; frame < track.end_frame(); ++frame)
            replay[track.actor][frame] = track.at(frame)->pose();
    }
    return replay;
}

/// Everybody is there in the same frames, and no corner of a box is further off than the case allows.
void check_same_motion(const StoryCase& tested, Replay replay) {
    const Rollout& rollout = tested.scenario.rollouts.back();
    for (const Track& track : rollout.tracks) {
        const std::map<int, Pose>& played = replay[track.actor];
        const Vec2 front{tested.scenario.actor(track.actor).size.length / 2, 0};
        double furthest = 0;
        int missing = 0, worst_frame = 0;
        // Players have no impacts.
        const int end = first_impact_frame(rollout, track.actor).value_or(rollout.frame_count);
        for (int frame = 0; frame < end; ++frame) {
            const ActorState* state = track.at(frame);
            missing += (state != nullptr) != played.contains(frame);
            if (!state || !played.contains(frame)) continue;
            const double off = distance(state->pose() * front, played.at(frame) * front);
            if (off > furthest) worst_frame = frame;
            furthest = std::max(furthest, off);
        }
        CAPTURE(track.actor, worst_frame);
        CHECK(missing == 0);
        CHECK(furthest <= tested.tolerance);
    }
}

double speed_in(const Replay& replay, const std::string& id, int frame) {
    return distance(replay.at(id).at(frame).position, replay.at(id).at(frame + 1).position) / frame_seconds;
}

double gap_in(const Scenario& scenario, const Replay& replay, const std::string& id, int frame) {
    const auto box = [&](std::string_view of) {
        return Box{replay.at(std::string(of)).at(frame), scenario.actor(of).size.length,
                   scenario.actor(of).size.width};
    };
    return clearance(box(ego_id), box(id));
}

}  // namespace

TEST_CASE("Test export: the cases use every kind of condition, action and place") {
    std::set<const story::KindInfo*> used;
    for (const StoryCase& each : story_cases())
        story::for_each_clause(each.scenario.story,
                               [&](const Clause&, const story::KindInfo& kind) { used.insert(&kind); });
    // These need the traffic model, and have a test of their own.
    const std::set<std::string_view> adapted{"sketch", "sentence", "behaviour"};
    for (const story::KindInfo& kind : story::all_kinds()) {
        CAPTURE(kind.name);
        CHECK((used.contains(&kind) || kind.category == story::Category::criterion ||
               adapted.contains(kind.name)));
    }
    for (const StoryCase& each : story_cases()) {
        for (const EventRecord& record : each.scenario.rollouts.back().events) {
            CAPTURE(each.name, record.name, record.problem);
            CHECK(record.starts.empty() == (each.name == "never"));
        }
    }
}

TEST_CASE(
    "Test export: each kind meets the schema of each version, or is refused by naming the version that it "
    "needs") {
    require_schemas();
    for (const auto& [minor, version] : {std::pair(1, "1.1.1"), {2, "1.2.0"}, {3, "1.3.1"}}) {
        const TemporaryFolder folder;
        std::vector<std::string> command{
            "xmllint",  "--nonet",
            "--noout",  "--quiet",
            "--schema", data_path(fmt::format("schemas/openscenario/{}/OpenSCENARIO.xsd", version))};
        for (const StoryCase& each : story_cases()) {
            CAPTURE(each.name, minor);
            try {
                export_as(each.scenario, folder / (each.name + ".xosc"), profile_of(minor));
                command.push_back(folder / (each.name + ".xosc"));
            } catch (const Error& error) {
                CHECK(minor < each.least_minor);
                CHECK_THAT(error.what(),
                           ContainsSubstring(fmt::format("needs OpenSCENARIO 1.{}", each.least_minor)));
            }
        }
        CHECK(run_process(command).errors.empty());
    }
}

TEST_CASE("Test export: esmini plays each kind as the rollout has it") {
    require_program("esmini");
    for (const StoryCase& each : story_cases()) {
        for (const int minor : {1, 3}) {
            if (!each.esmini_plays_it || minor < each.least_minor) continue;
            CAPTURE(each.name, minor);
            const TemporaryFolder folder;
            export_as(each.scenario, folder / "x.xosc", profile_of(minor));
            check_same_motion(each, play_in_esmini(folder / "x.xosc"));
        }
    }
}

TEST_CASE("Test export: each kind opens again, and its events begin when they did") {
    for (const StoryCase& each : story_cases()) {
        CAPTURE(each.name);
        if (!each.esmini_plays_it) continue;
        const TemporaryFolder folder;
        export_as(each.scenario, folder / "x.xosc", profile_of(std::max(each.least_minor, 2)));
        const Rollout again = current_rollout(open_scenario(shipped_plugins(), folder / "x.xosc"));
        check_same_motion(each, replay_of(again));
        for (const EventRecord& record : each.scenario.rollouts.back().events) {
            const auto found = std::ranges::find(again.events, record.name, &EventRecord::name);
            REQUIRE(found != again.events.end());
            REQUIRE(found->starts.size() == record.starts.size());
            if (!record.starts.empty()) CHECK(std::abs(found->starts.front() - record.starts.front()) <= 1);
        }
    }
}

TEST_CASE("Test export: a trigger at 30 m fires at 30 m in esmini with the ego a fifth faster and slower") {
    require_program("esmini");
    const Scenario scenario = simulate(shipped_plugins(), hidden_car(), {});
    const double ego_speed = 25 * GENERATE(0.8, 1.0, 1.2), gap = GENERATE(30, 45);
    CAPTURE(ego_speed, gap);
    const Replay replay = play_test_in_esmini(scenario, {{"ego_speed", ego_speed}, {"gap", gap}});
    CHECK(speed_in(replay, "ego", 5) == Approx(ego_speed).epsilon(0.001));
    int frame = 1;
    while (speed_in(replay, "car", frame - 1) - speed_in(replay, "car", frame) < 0.55) ++frame;
    CHECK(gap_in(scenario, replay, "truck", frame) <= gap);
    CHECK(gap_in(scenario, replay, "truck", frame - 1) > gap);

    // The truck moves over once the car stands, and not before.
    while (speed_in(replay, "car", frame) > 0) ++frame;
    CHECK(replay.at("truck").at(frame - 1).position.y == Approx(right_lane).margin(0.3));
    CHECK(replay.at("truck").at(frame + 32).position.y == Approx(middle_lane).margin(0.1));
}

TEST_CASE("Test export: the others keep their own speeds when the ego's controller slows down") {
    require_program("esmini");
    const Scenario scenario =
        open_as("x.nearmiss", sample("../../cases/results/authored/truck-and-hidden-car.nearmiss"));
    const Track& truck = *scenario.rollouts.back().find_track("truck1");
    const Replay replay = play_test_in_esmini(scenario, {}, "ACCController");
    CHECK(speed_in(replay, "ego", 60) < speed_in(replay, "ego", 0) - 2);
    for (int frame = truck.first_frame; frame < truck.end_frame(); ++frame)
        CHECK(distance(replay.at("truck1").at(frame).position, truck.at(frame)->position) < 0.05);
}

TEST_CASE(
    "Test export: a direction that waits for the ego begins where its actor then is, and keeps to the road") {
    require_program("esmini");
    Behaviour drift{"drifts left"};
    for (int point = 1; point <= behaviour_points; ++point)
        drift.points.push_back({6.5 * point, std::min(0.5 * point, 3.5)});
    const Direction direction =
        GENERATE_COPY(Direction(Sentence{"changes lane to the left"}), Direction(drift));
    Scenario scenario =
        on_winding_road({actor_at("ego", {{10, -5.25}}, 20), actor_at("car", {{80, -5.25}}, 13)});
    scenario.story.initial = {{.actors = {"ego", "car"}, .actions = {{"keep"}}}};
    scenario.story.events = {{"moves over", {"car"}, within("ego", "30", "car"), {action_of(direction)}}};
    scenario = simulate(shipped_plugins(), scenario, {.seconds = 15});
    const Track& car = *scenario.rollouts.back().find_track("car");
    const int start = scenario.rollouts.back().events.at(0).starts.at(0);
    const auto map = road_map_of(scenario.road);
    const auto aside = [&](const Pose& pose) {
        return map->line(map->lane_along(car.states.front(), carriageway)->lane)
            .project(pose.position)
            .offset;
    };

    for (const double ego_speed : {17, 20, 24}) {
        CAPTURE(ego_speed);
        const Replay replay = play_test_in_esmini(scenario, {{"ego_speed", ego_speed}});
        int begins = 0;
        while (gap_in(scenario, replay, "car", begins) > 30) ++begins;
        CHECK(speed_in(replay, "car", begins) == Approx(13).margin(1));
        // In esmini the ego drives on through a car that is slow to move over.
        const int end = first_impact_frame(scenario.rollouts.back(), "car").value_or(car.end_frame());
        for (int later = 0; later < std::min(60, end - start); later += 5)
            CHECK(aside(replay.at("car").at(begins + later)) ==
                  Approx(aside(car.at(start + later)->pose())).margin(0.2));
    }
}

TEST_CASE("Test export: an actor follows its sketch until an exact action takes it over") {
    require_program("esmini");
    Scenario scenario =
        on_straight_road({actor_at("ego", {{0, right_lane}}, 20), actor_at("car", {{60, middle_lane}}, 15)});
    scenario.story.initial = {{.actors = {"ego"}, .actions = {{"keep"}}}};
    direct(scenario.story, "car", Sketch{{{80, middle_lane}, {120, right_lane}, {300, right_lane}}});
    scenario.story.events.push_back({"brakes", {"car"}, within("ego", "25", "car"), {brakes("5")}});
    scenario = simulate(shipped_plugins(), scenario, {});
    check_same_motion({"", scenario, 2, 1.2}, play_test_in_esmini(scenario, {}));

    // The braking is no part of the track that it follows.
    const Replay slow = play_test_in_esmini(scenario, {{"ego_speed", 10}});
    CHECK(speed_in(slow, "car", scenario.rollouts.back().events.at(1).starts.at(0) + 40) > 10);
}

TEST_CASE("Test export: a parameter still moves a start along its lane") {
    require_program("esmini");
    const auto tested = std::ranges::find(story_cases(), "starts further along a bend", &StoryCase::name);
    for (const double gap : {-60, 150}) {
        StoryCase moved = *tested;
        story::set_parameter(moved.scenario, "gap", fmt::to_string(gap));
        moved.scenario = played_alone(moved.scenario, 10);
        moved.tolerance = 1.5;
        check_same_motion(moved, play_test_in_esmini(tested->scenario, {{"gap", gap}}));
    }
}

TEST_CASE("Test export: it opens with its parameters, units, ranges, events and criteria") {
    Scenario scenario = hidden_car();
    scenario.story.parameters.push_back({"speed", "54", "km/h", 30, 80});
    scenario.story.parameters.push_back({"half", "${$speed / 2}", "km/h"});
    scenario.story.events.push_back({"car moves off -- slowly",
                                     {"car"},
                                     after("truck swerves"),
                                     {{"speed", {{"speed", "$half"}, {"rate", "${$speed / 10}"}}}}});
    scenario.story.events.back().is_optional = true;
    scenario.story.criteria.push_back({"clearance", {{"value", "2"}, {"other", "truck"}}});
    scenario.story.criteria.push_back({"max_speed", {{"value", "${$speed * 2}"}}});
    scenario = played_alone(scenario, 15);
    const TemporaryFolder folder;
    export_as(scenario, folder / "x.xosc", profile_of(GENERATE(1, 2, 3)));
    CHECK_THAT(read_file(folder / "x.xosc"),
               ContainsSubstring(R"(name="speed" parameterType="double" value="54")") &&
                   ContainsSubstring(R"(rule="lessOrEqual" value="80")"));
    const Story again = open_scenario(shipped_plugins(), folder / "x.xosc").story;

    CHECK(again.criteria == scenario.story.criteria);
    for (const Parameter& parameter : scenario.story.parameters) {
        Parameter read = story::parameter_named(again, parameter.name);
        read.origin = {};
        CHECK(read == parameter);
    }
    const auto sentence = [](const Story& of, const Event& event) {
        return story::sentence_of(event, story::values_of(of));
    };
    for (const Event& event : scenario.story.events) {
        const auto found = std::ranges::find(again.events, event.name, &Event::name);
        REQUIRE(found != again.events.end());
        CHECK(found->is_optional == event.is_optional);
        if (event.name == "car brakes") CHECK(sentence(again, *found) == sentence(scenario.story, event));
        if (event.is_optional) CHECK(found->actions.at(0).fields.at("rate") == "${$speed / 10}");
    }
}

TEST_CASE(
    "Test export: a trigger that is written in other conditions opens as it was, unless the file is edited") {
    Scenario scenario = hidden_car();
    scenario.story.events[0].trigger[0][0].fields["where"] = "ahead";
    scenario.story.events[1].trigger[0][0].fields["state"] = "has begun";
    const TemporaryFolder folder;
    export_as(played_alone(scenario, 10), folder / "x.xosc", "test");
    Scenario again = open_scenario(shipped_plugins(), folder / "x.xosc");
    for (const std::size_t index : {0, 1})
        CHECK(again.story.events.at(index).trigger == scenario.story.events[index].trigger);

    const auto start_in = [&](const char* file) {
        return current_rollout(open_scenario(shipped_plugins(), folder / file)).events.at(0).starts.at(0);
    };
    again.story.events[0].trigger[0][0].fields["value"] = "20";
    export_as(again, folder / "edited.xosc", "");
    CHECK(start_in("edited.xosc") == start_in("x.xosc") + 10);

    std::string text = read_file(folder / "x.xosc");
    const std::string attribute = R"(value="$gap")";
    write_file(folder / "by hand.xosc",
               text.replace(text.find(attribute), attribute.size(), R"(value="40")"));
    CHECK(start_in("by hand.xosc") == start_in("x.xosc") - 10);
}

TEST_CASE("Test export: its own check names what the file cannot say") {
    Scenario scenario = played_alone(hidden_car(), 15);
    const auto faults = [&](const char* profile) {
        std::string texts;
        for (const ExportFault& fault :
             faults_in(shipped_plugins(), scenario,
                       outputs_of(shipped_plugins(), scenario, "x.xosc", profile), profile))
            texts += fault.text + "\n";
        return texts;
    };
    CHECK_THAT(faults("test"), IsEmpty());
    CHECK_THAT(faults("test-1.1"), ContainsSubstring("\"indicates left for 2 s\" is left out"));

    scenario.story.events.push_back({"too late", {"car"}, at_time("100"), {action_of(Sentence{"stops"})}});
    CHECK_THAT(faults("test"), ContainsSubstring("too late never began"));

    // Only a sketch made this ego catch up.
    scenario = hidden_car(10);
    direct(scenario.story, "ego", Sketch{{{100, right_lane}, {250, right_lane}}, {6, 12}});
    scenario.story.initial = {{.actors = {"truck"}, .actions = {{"speed", {{"speed", "11"}}}}}};
    story::update_starts(scenario);
    scenario = simulate(shipped_plugins(), scenario, {});
    CHECK_THAT(faults("test"), ContainsSubstring("car brakes never begins"));
}

TEST_CASE("OpenSCENARIO: a replay has the lamps and doors of its tracks, from version 1.2 on") {
    Scenario scenario = hidden_car();
    scenario.story.events.push_back(
        {"opens", {"car"}, after("car brakes"), {{"door"}, {"lamp", {{"lamp", "hazard lights"}}}}});
    scenario.story.events.push_back(
        {"shows", {"ego"}, {}, {{"lamp", {{"lamp", "brake lights"}, {"time", "1"}}}}});
    scenario = played_alone(scenario, 10);
    for (const auto& [profile, version] :
         {std::pair("replay", "1.2.0"), {"replay-1.3", "1.3.1"}, {"replay-1.1", "1.1.1"}}) {
        CAPTURE(profile);
        const TemporaryFolder folder;
        export_as(scenario, folder / "x.xosc", profile);
        const Rollout again = current_rollout(open_scenario(shipped_plugins(), folder / "x.xosc"));
        for (const Track& track : scenario.rollouts.back().tracks) {
            REQUIRE(!track.lamps.empty());
            for (int frame = 0; frame < track.end_frame(); ++frame) {
                CAPTURE(track.actor, frame);
                REQUIRE(again.find_track(track.actor)->lamps_at(frame) ==
                        (version == std::string("1.1.1") ? Lamps{} : track.lamps_at(frame)));
            }
        }
        require_schemas();
        CHECK_THAT(schema_faults(folder / "x.xosc", fmt::format("openscenario/{}/OpenSCENARIO.xsd", version)),
                   IsEmpty());
    }
}
