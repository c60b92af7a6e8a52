#include <catch2/catch_all.hpp>

#include "runtime/core/random.h"
#include "runtime/metrics/findings.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/signal_plan.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/units.h"
#include "runtime/sim/directed_path.h"
#include "runtime/sim/play_alone.h"
#include "runtime/sim/stepper.h"
#include "runtime/sim/story_step.h"
#include "tests/runtime/story_cases.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using story::text_of;

namespace {

Rollout played(const Scenario& scenario, double seconds = 10) {
    validate(scenario);
    return play_alone(scenario, {seconds});
}

const std::vector<ActorState>& states_of(const Rollout& rollout, std::string_view actor) {
    return rollout.find_track(actor)->states;
}

double gap_at(const Scenario& scenario, const Rollout& rollout, int frame, const char* first,
              const char* second) {
    return clearance(box_of(scenario.actor(first).size, states_of(rollout, first)[frame]),
                     box_of(scenario.actor(second).size, states_of(rollout, second)[frame]));
}

/// Stands in for the traffic model: it gains 1 m/s each second, and drifts left by 0.1 m/s.
class Drifting : public Driving {
public:
    void advance(Frame& frame) const override {
        for (ActorState& state : frame.states) {
            state.speed += frame_seconds;
            state.position = state.position + frame_seconds * Vec2{state.speed, 0.1};
        }
    }
    std::string driver_of(int, const Frame&) const override { return "drifting"; }
    void explain(const Run&, const Frame&, Rollout&) const override {}
};

Batch batch_of(const Scenario& scenario) {
    Batch batch = batch_on(scenario);
    batch.add(scenario.actors, scenario.signals, 1, scenario.story);
    return batch;
}

Rollout among_traffic(const Scenario& scenario, int frames) {
    const Batch batch = batch_of(scenario);
    const Drifting driving;
    Stepper stepper(batch, driving);
    stepper.run_to(frames);
    return stepper.rollouts().front();
}

Scenario on_crossroads(std::vector<Actor> actors) {
    static const RoadNetwork road =
        road_from({{{{{-150, 0}, {150, 0}}, 1, 1, 3.5, 14, true}, {{{0, -150}, {0, 150}}}}});
    return {.road = road, .signals = default_signal_programs(road), .actors = std::move(actors)};
}

Clause way_to(Pose goal) {
    return {"route",
            {},
            {{"world",
              {{"x", text_of(goal.position.x)},
               {"y", text_of(goal.position.y)},
               {"heading", text_of(goal.heading)}},
              {},
              "place"}}};
}

}  // namespace

TEST_CASE("Story: an event begins in the first frame in which its gap is met, at any speed") {
    Random random(GENERATE(range(0, 20)));
    const double speed = random.uniform(17, 35), gap = random.uniform(10, 50);
    Scenario scenario = hidden_car(speed);
    scenario.story.parameters.front().value = text_of(gap);
    const Rollout rollout = played(scenario);
    REQUIRE(rollout.events[0].starts.size() == 1);
    const int start = rollout.events[0].starts.front();
    CHECK(gap_at(scenario, rollout, start, "ego", "truck") <= gap + 1e-6);
    CHECK(gap_at(scenario, rollout, start - 1, "ego", "truck") > gap);

    // It stops after v² / 2a, and then the truck's event begins.
    const auto& car = states_of(rollout, "car");
    CHECK_THAT(car.back().position.x - car[start].position.x, WithinAbs(15.0 * 15 / (2 * 6), 0.01));
    CHECK(rollout.events[0].end == start + 25);
    CHECK(rollout.events[1].starts == std::vector{start + 25});
    const Track& truck = *rollout.find_track("truck");
    CHECK_THAT(truck.states[start + 25].position.y, WithinAbs(right_lane, 0.01));
    CHECK_THAT(truck.states[start + 40].position.y, WithinAbs((right_lane + middle_lane) / 2, 0.01));
    CHECK_THAT(truck.states.back().position.y, WithinAbs(middle_lane, 0.01));
    CHECK(truck.lamps == std::vector<LampChange>{{start + 25, {.left_indicator = true}}, {start + 45, {}}});
    // The rollout ends 2 s after the lane change.
    CHECK(rollout.frame_count - 1 == std::max(100, start + 55 + 20));
    for (const Finding& finding : findings_of(scenario, rollout)) CHECK(finding.kind == FindingKind::contact);
}

TEST_CASE("Story: an event that never begins says why, and does not make the rollout longer") {
    const Rollout rollout = played(hidden_car(15));
    CHECK(rollout.frame_count == 101);
    CHECK(rollout.events[0].starts.empty());
    CHECK_THAT(rollout.events[0].problem,
               ContainsSubstring("ego is within 30 m of truck") && ContainsSubstring("63.2 m"));
    CHECK_THAT(rollout.events[1].problem, ContainsSubstring("car brakes has ended"));
}

TEST_CASE("Story: a stop trigger ends the rollout, but not before its least length") {
    Scenario scenario = hidden_car();
    scenario.story.stop = at_time("4");
    CHECK(played(scenario, 1).frame_count == 41);
    CHECK(played(scenario, 6).frame_count == 61);
    CHECK(play_alone(scenario, {2, true}).frame_count == 21);
}

TEST_CASE("Story: each run of a batch is what it would be alone, and a copy of any frame resumes it") {
    Batch batch = batch_on(hidden_car());
    std::vector<Rollout> alone;
    for (const double speed : {17.0, 25.0, 15.0}) {
        const Scenario scenario = hidden_car(speed);
        batch.add(scenario.actors, {}, default_seed, scenario.story);
        alone.push_back(played(scenario));
    }
    CHECK(alone[0].frame_count > alone[1].frame_count);
    CHECK(play_alone(batch, {10}) == alone);

    const NoTraffic nobody(batch);
    Stepper stepper(batch, nobody, false);
    stepper.run_to(GENERATE(1, 34, 45, 70));
    const Frame earlier = stepper.frame();
    stepper.run_to(90);
    stepper.resume(earlier);
    stepper.run({10});
    CHECK(stepper.rollouts() == alone);
}

TEST_CASE("Story: edges, delays, repeats and priorities follow OpenSCENARIO") {
    Scenario scenario = on_straight_road({actor_at("car", {{0, middle_lane}}, 10)});
    std::vector<Event>& events = scenario.story.events;
    const Clause slower{"speed", {{"speed", "5"}, {"time", "4"}}};
    SECTION("A rising edge needs a frame in which the condition was false") {
        events = {{"a", {"car"}, at_time("0"), {slower}}};
        events[0].trigger[0][0].fields["edge"] = "rising";
        CHECK_THAT(played(scenario).events[0].problem, ContainsSubstring("rising edge"));
    }
    SECTION("A delay") {
        events = {{"a", {"car"}, at_time("1"), {slower}}};
        events[0].trigger[0][0].fields["delay"] = "0.5";
        CHECK(played(scenario).events[0].starts == std::vector{15});
    }
    SECTION("Repeats") {
        events = {
            {.name = "a", .actors = {"car"}, .trigger = at_time("1"), .actions = {slower}, .repeats = "2"}};
        CHECK(played(scenario).events[0].starts == std::vector{10, 50});
    }
    SECTION("Priorities") {
        events = {{"a", {"car"}, at_time("1"), {slower}}, {"b", {"car"}, at_time("2"), {changes_lane("1")}}};
        events[1].priority = EventPriority::skip;
        CHECK(played(scenario).events[1].starts == std::vector{50});
        events[1].priority = EventPriority::override;
        const Rollout rollout = played(scenario);
        CHECK(rollout.events[0].end == 20);
        CHECK_THAT(states_of(rollout, "car").back().speed, WithinAbs(8.75, 1e-9));
    }
}

TEST_CASE("Story: an action that cannot be done as asked is its event's problem") {
    Scenario scenario = on_straight_road({actor_at("car", {{0, right_lane}}, 20)});
    SECTION("No lane") {
        scenario.story.events = {{"a", {"car"}, at_time("1"), {changes_lane("-1")}}};
        const Rollout rollout = played(scenario);
        CHECK_THAT(rollout.events[0].problem, ContainsSubstring("no lane"));
        CHECK_THAT(states_of(rollout, "car").back().position.y, WithinAbs(right_lane, 0.01));
    }
    SECTION("No grip") {
        scenario.conditions.surface = RoadState::icy;
        scenario.story.events = {{"a", {"car"}, {}, {brakes("6")}}};
        const Rollout rollout = played(scenario);
        CHECK_THAT(rollout.events[0].problem, ContainsSubstring("tyres"));
        CHECK_THAT(states_of(rollout, "car").back().position.x,
                   WithinAbs(20.0 * 20 / (2 * traction_for(0.2)), 0.05));
    }
    SECTION("Nobody there") {
        scenario.story.events = {{"gone", {"car"}, at_time("1"), {{"leave"}}},
                                 {"a", {"car"}, at_time("2"), {brakes("6")}}};
        const Rollout rollout = played(scenario);
        CHECK(rollout.tracks[0].end_frame() == 11);
        CHECK_THAT(rollout.events[1].problem, ContainsSubstring("not in the scene"));
    }
}

TEST_CASE("Story: speed and steering each have one owner") {
    Scenario scenario = on_straight_road({actor_at("car", {{0, middle_lane}}, 10)});
    const std::string what = GENERATE("both", "speed", "steering");
    scenario.story.events = {{"keeps", {"car"}, at_time("1"), {{"keep"}}},
                             {"back", {"car"}, at_time("3"), {{"hand_back", {{"what", what}}}}}};
    const std::vector<ActorState> car = states_of(among_traffic(scenario, 50), "car");
    CHECK_THAT(car[10].speed, WithinAbs(11, 1e-9));
    CHECK_THAT(car[30].speed, WithinAbs(11, 1e-9));
    CHECK_THAT(car[30].position.y, WithinAbs(middle_lane + 0.1, 0.01));
    CHECK_THAT(car[50].speed, WithinAbs(what == "steering" ? 11 : 13, 1e-9));
    CHECK_THAT(car[50].position.y, WithinAbs(middle_lane + (what == "speed" ? 0.1 : 0.3), 0.01));
}

TEST_CASE("Story: a speed action keeps the path of a manoeuvre") {
    std::vector<ActorState> arc;
    for (int frame = 0; frame <= 80; ++frame)
        arc.push_back({Vec2{0, 50} + 50 * direction_of(frame / 50.0 - pi / 2), 0, frame / 50.0, 10});
    Scenario scenario{.actors = {actor_at("car", {}, 10)}};
    direct(scenario.story, "car", manoeuvre_of(arc));
    scenario.story.events.push_back({"brakes", {"car"}, at_time("2"), {brakes("2")}});
    const ActorState last = states_of(played(scenario), "car").back();
    CHECK(last.speed == 0);
    CHECK_THAT(distance(last.position, arc[45].position), WithinAbs(0, 0.02));
}

TEST_CASE("Story: an actor takes its route within its grip, and a planner is given that route") {
    Scenario scenario = on_crossroads({actor_at("ego", {{-80, -1.75}}, 20)});
    scenario.signals.clear();
    scenario.story.initial = {{.actors = {"ego"}, .actions = {way_to({{1.75, 100}, pi / 2})}}};
    const Rollout rollout = played(scenario, 12);
    const auto& ego = states_of(rollout, "ego");
    CHECK_THAT(ego.back().position.x, WithinAbs(1.75, 0.05));
    CHECK(ego.back().position.y > 50);
    CHECK(std::ranges::min(ego, {}, &ActorState::speed).speed < 13);
    CHECK(ego.back().speed == 20);
    CHECK(findings_of(scenario, rollout).empty());
    CHECK_THAT(planned_route(scenario, 200).project({1.75, 120}).offset, WithinAbs(0, 0.05));
}

TEST_CASE("Story: one who faces across the road walks straight on") {
    Scenario scenario = on_straight_road({actor_at("walker", {{50, -12}, pi / 2}, 0, ActorType::pedestrian)});
    scenario.story.events = {{"crosses", {"walker"}, at_time("2"), {{"speed", {{"speed", "1.5"}}}}}};
    CHECK_THAT(distance(states_of(played(scenario), "walker").back().position, {50, 0}), WithinAbs(0, 1e-6));
}

TEST_CASE("Story: a light that an event sets keeps its colour until then, and others can wait for it") {
    Scenario scenario = on_crossroads({actor_at("car", {{-80, -1.75}}, 5)});
    const auto green = std::ranges::find(scenario.signals, Light::green,
                                         [](const SignalProgram& each) { return each.light_at(0); });
    scenario.story.events = {{"switch", {}, at_time("40"), {{"set_light", {{"light", green->signal}}}}},
                             {"blinks", {"car"}, when({"light", {{"light", green->signal}}}), {{"lamp"}}}};
    const Rollout rollout = played(scenario);
    REQUIRE(rollout.signals.size() == 1);
    for (int frame = 0; frame < 500; ++frame)
        REQUIRE(rollout.signals[0].light_at(frame) == (frame < 400 ? Light::green : Light::red));
    CHECK(rollout.events[1].starts == std::vector{400});
}

TEST_CASE("Story: an actor can wait for an event to appear") {
    Scenario scenario = on_straight_road({actor_at("car", {{0, middle_lane}}, 10)});
    scenario.story.initial = {{.actors = {"car"}, .actions = {{"leave"}}}};
    scenario.story.events = {{"appears", {"car"}, at_time("3"), {{"appear"}}}};
    const Track track = among_traffic(scenario, 50).tracks.at(0);
    CHECK(track.first_frame == 31);
    CHECK(track.states.front().position == scenario.actors[0].start.position);
    CHECK(track.end_frame() == 51);
}

TEST_CASE("Story: only exact actions need no traffic model") {
    Scenario scenario = hidden_car();
    CHECK(needs_traffic(batch_of(scenario), {10}));
    scenario.story.initial = {{.actors = {"ego", "truck", "car"}, .actions = {{"keep"}}}};
    CHECK_FALSE(needs_traffic(batch_of(scenario), {10}));
    scenario.story.events.push_back({"back", {"truck"}, after("truck swerves"), {{"hand_back"}}});
    CHECK(needs_traffic(batch_of(scenario), {10}));
}
