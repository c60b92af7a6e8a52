#include <catch2/catch_all.hpp>

#include "runtime/app/simulate.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/result.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/vocabulary.h"
#include "tests/plugins/story_scenes.h"
#include "tests/support/support.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

const SimulateOptions blind{.planner = "none"};

TestResult judged(Scenario scenario, const SimulateOptions& options) {
    scenario = simulate(shipped_plugins(), std::move(scenario), options);
    TestResult result = result_of(scenario, scenario.rollouts.back());
    UNSCOPED_INFO(result.reason());
    return result;
}

CriterionResult judged_by(Scenario scenario, const Clause& criterion, const SimulateOptions& options) {
    scenario.story.criteria = {criterion};
    return judged(std::move(scenario), options).criteria.at(0);
}

void check_not_tested(const TestResult& result, const std::string& reason) {
    CHECK(result.status == TestStatus::not_tested);
    CHECK_THAT(result.reason(), ContainsSubstring(reason));
}

Clause world_place(double x, double y) {
    return {.kind = "world", .fields = {{"x", fmt::to_string(x)}, {"y", fmt::to_string(y)}}, .role = "place"};
}

/// "car" is in the right lane, and moves one lane to the left at that time.
Scenario timed_cut_in(double x, double speed, double seconds) {
    Scenario scenario = ego_alone();
    add_steady(scenario, "car", {x, -5.25}, speed);
    scenario.story.events = {{.name = "cut-in",
                              .actors = {"car"},
                              .trigger = at_time(seconds),
                              .actions = {{"lane_change", {{"lanes", "1"}, {"time", "3"}}}}}};
    return scenario;
}

}  // namespace

TEST_CASE("Criteria: a driver that stops in time passes, and a contact fails in its first frame") {
    CHECK(judged(lead_brakes(), {.seconds = 25, .planner = "careful"}).status == TestStatus::pass);
    const TestResult crash = judged(lead_brakes(), blind);
    CHECK(crash.status == TestStatus::fail);
    // 30 m are left after 6 s. The lead stops within 12.5 m, which the ego has made up 42.5 / 15 s later.
    CHECK_THAT(time_of(crash.criteria.at(0).frame.value()), WithinAbs(6 + 42.5 / 15, 0.2));
    CHECK_THAT(crash.reason(), ContainsSubstring("contact with lead") && ContainsSubstring("15.0 m/s"));
}

TEST_CASE("Criteria: an event that never begins is not tested, unless it is optional or the ego fails") {
    Scenario scenario = ego_alone();
    add_steady(scenario, "lead", {60, -1.75}, 15);
    scenario.story.parameters = lead_brakes().story.parameters;
    scenario.story.events = lead_brakes().story.events;
    check_not_tested(judged(scenario, blind), "braking never began");

    scenario.story.criteria.push_back({"max_speed", {{"value", "10"}}});
    const TestResult both = judged(scenario, blind);
    CHECK(both.status == TestStatus::fail);
    CHECK_THAT(both.reason(), ContainsSubstring("above 36 km/h") && ContainsSubstring("never began"));

    scenario.story.criteria.pop_back();
    scenario.story.events[0].is_optional = true;
    CHECK(judged(scenario, blind).status == TestStatus::pass);
}

TEST_CASE("Criteria: an event that is cut off, or far from the ego, is no pass") {
    CHECK(judged(timed_cut_in(50, 15, 2), blind).status == TestStatus::pass);
    check_not_tested(
        judged(timed_cut_in(50, 15, 2), {.seconds = 3, .planner = "none", .has_fixed_length = true}),
        "before cut-in is over");
    check_not_tested(
        judged(timed_cut_in(50, 15, 8), {.seconds = 3, .planner = "none", .has_fixed_length = true}),
        "cut-in never began");
    Scenario stopped = timed_cut_in(50, 15, 2);
    stopped.story.stop = at_time(3);
    check_not_tested(judged(stopped, {.seconds = 1, .planner = "none"}), "before cut-in is over");

    check_not_tested(judged(timed_cut_in(600, 15, GENERATE(0, 2)), blind), "nowhere near car");
    // The ego falls back, and then drives on as before.
    check_not_tested(judged(timed_cut_in(50, 15, 8), changing_speed(-2, 40)), "not in position");
}

TEST_CASE("Criteria: an event that waits for the ego is tested at another speed, but not at a crawl") {
    Scenario scenario = timed_cut_in(120, 0.5, 0);
    scenario.story.events[0].trigger = {
        {{"distance", {{"actor", "ego"}, {"other", "car"}, {"value", "40"}}}}};
    scenario.story.events[0].actions = {{"speed", {{"speed", "1"}, {"rate", "3"}}}};
    for (const double acceleration : {-2.0, 2.0}) {
        SimulateOptions options = changing_speed(acceleration, 30);
        options.seconds = 30;
        CHECK(judged(scenario, options).status == TestStatus::pass);
    }
    SimulateOptions crawling = changing_speed(-4, 31);
    crawling.seconds = 60;
    check_not_tested(judged(scenario, crawling), "not in position");
}

TEST_CASE("Criteria: a direction has to be played out and applied whole, but may hold its actor to the end") {
    const auto directed = [](Direction direction) {
        Scenario scenario = ego_alone();
        scenario.actors.push_back(actor_at("car", {{50, -5.25}}, 15));
        direct(scenario.story, "car", std::move(direction));
        return judged(std::move(scenario), blind);
    };
    CHECK(directed(Sketch{{{110, -5.25}, {170, -5.25}}, {4, 8}}).status == TestStatus::pass);
    check_not_tested(directed(Sketch{{{110, -5.25}, {275, -5.25}}, {4, 15}}), "is over");
    CHECK(directed(Sentence{"stops"}).status == TestStatus::pass);
    check_not_tested(directed(Sentence{"slows down to 20 km/h"}), "were not applied");
}

TEST_CASE("Criteria: a planner that stays at rest after its hazard has gone makes no progress") {
    Scenario scenario = ego_alone();
    add_steady(scenario, "lead", {50, -1.75}, 15);
    check_not_tested(judged(scenario, changing_speed(-8, 1000)), "nothing in its way");

    Scenario told = ego_alone();
    told.story.events = {
        {.name = "stopping", .actors = {"ego"}, .actions = {{"speed", {{"speed", "0"}, {"rate", "8"}}}}}};
    CHECK(judged(told, {}).status == TestStatus::pass);
}

TEST_CASE("Criteria: a bound holds or fails as the kinematics say, against everybody or one actor") {
    Random random(7);
    for (int round = 0; round < 6; ++round) {
        const double gap = random.uniform(30, 50), speed = random.uniform(9, 11), seconds = 3;
        const double least_gap = gap - (15 - speed) * seconds, closing = 15 - speed;
        Scenario scenario = ego_alone();
        add_steady(scenario, "lead", {24.6 + gap, -1.75}, speed);
        add_steady(scenario, "beside", {20, -5.25}, 15);
        const SimulateOptions options{.seconds = seconds, .planner = "none"};
        const std::vector<std::tuple<Clause, double, bool>> bounds{
            {{"clearance"}, lane_width - 1.85, true},
            {{"clearance", {{"other", "lead"}}}, least_gap, true},
            {{"ttc"}, least_gap / closing, true},
            {{"headway", {{"other", "lead"}}}, least_gap / 15, true},
            {{"min_speed", {{"actor", "lead"}}}, speed, true},
            {{"drac"}, closing * closing / (2 * least_gap), false},
            {{"max_speed"}, 15, false}};
        for (auto [criterion, truth, is_lower] : bounds) {
            for (const double share : {0.98, 1.02}) {
                criterion.fields["value"] = fmt::to_string(share * truth);
                const CriterionResult result = judged_by(scenario, criterion, options);
                CAPTURE(criterion.kind, truth, result.measured);
                CHECK(result.status == ((share < 1) == is_lower ? TestStatus::pass : TestStatus::fail));
                CHECK_THAT(result.value.value(), WithinAbs(truth, 0.02));
            }
        }
    }
}

TEST_CASE("Criteria: braking is bounded at its peak, and a bound against an absent actor is not tested") {
    const SimulateOptions stab = changing_speed(-6, 1);
    CHECK(judged_by(ego_alone(), {"braking", {{"value", "5"}}}, stab).status == TestStatus::fail);
    CHECK(judged_by(ego_alone(), {"acceleration", {{"value", "5"}}}, stab).status == TestStatus::pass);

    Scenario scenario = ego_alone();
    scenario.actors.push_back(actor_at("late", {{500, -5.25}}, 10));
    scenario.actors.back().first_frame = 500;
    CHECK(judged_by(scenario, {"clearance", {{"value", "2"}, {"other", "late"}}}, blind).status ==
          TestStatus::not_tested);
}

TEST_CASE("Criteria: a goal is achieved, missed, or still open at the end") {
    const auto reach = [](double x, double y, const std::string& deadline) {
        Clause goal{"reach", {{"tolerance", "0.2"}}, {world_place(x, y)}};
        if (!deadline.empty()) goal.fields["time"] = deadline;
        return judged_by(ego_alone(), goal, blind);
    };
    // It lies between the places of two frames.
    CHECK(reach(95.75, -1.75, "").frame == 51);
    CHECK(reach(95.75, -1.75, "6").status == TestStatus::pass);
    CHECK(reach(95.75, -1.75, "4").status == TestStatus::fail);
    CHECK(reach(95.75, -5.25, "").status == TestStatus::fail);
    CHECK(reach(320, -1.75, "8").status == TestStatus::fail);
    CHECK(reach(320, -1.75, "").status == TestStatus::not_tested);
    CHECK_THAT(reach(320, -1.75, "").seconds_to_go, WithinAbs(10, 0.1));

    CHECK(judged_by(ego_alone(), {"travel", {{"value", "74"}, {"time", "5"}}}, blind).status ==
          TestStatus::pass);
    CHECK(judged_by(ego_alone(), {"travel", {{"value", "76"}, {"time", "5"}}}, blind).status ==
          TestStatus::fail);
    CHECK(judged_by(ego_alone(), {"stop"}, blind).status == TestStatus::fail);
    CHECK_THAT(time_of(judged_by(ego_alone(), {"stop"}, changing_speed(-5, 1000)).frame.value()),
               WithinAbs(3, 0.11));
}

TEST_CASE("Criteria: each kind in the vocabulary is judged") {
    for (const story::KindInfo& kind : story::all_kinds()) {
        if (kind.category != story::Category::criterion) continue;
        Clause criterion = story::clause_of(kind, kind.forms.back());
        if (kind.part("place")) criterion.parts = {world_place(50, -1.75)};
        CAPTURE(kind.name);
        CHECK(judged_by(ego_alone(), criterion, blind).status != TestStatus::not_tested);
    }
}

TEST_CASE("Criteria: a trailer does not touch its own vehicle, and what it touches counts for that") {
    Scenario scenario = ego_alone();
    scenario.actors[0].start.speed = 0;
    scenario.actors.push_back(actor_at("trailer", {{16, -1.75}}, 0));
    scenario.actors.back().towed_by = "ego";
    scenario.story.criteria = {{"no_contact"}};
    const auto standing = [&] {
        Rollout rollout{.frame_count = 2};
        for (const Actor& actor : scenario.actors)
            rollout.tracks.push_back({actor.id, {}, 0, {actor.start, actor.start}});
        return rollout;
    };
    CHECK(findings_of(scenario, standing()).empty());
    CHECK(result_of(scenario, standing()).status == TestStatus::pass);
    scenario.actors.push_back(actor_at("car", {{12, -1.75}}, 0));
    CHECK_THAT(result_of(scenario, standing()).reason(), ContainsSubstring("contact with car"));
}

TEST_CASE("Criteria: a light that the story turns red counts") {
    DrawnRoads roads{{{{{0, 0}, {600, 0}}, 1, 1}, {{{100, -100}, {100, 100}}, 1, 1}}};
    for (RoadStroke& stroke : roads.strokes) stroke.lights = true;
    Scenario scenario{.road = road_from(roads), .actors = {actor_at("ego", {{20, -1.75}}, 13)}};
    Event all_red{.name = "red", .trigger = at_time(1)};
    for (const Road& road : scenario.road.roads) {
        for (const Signal& signal : road.signals) {
            scenario.signals.push_back({signal.id, {{Light::green, 1000}}});
            all_red.actions.push_back({"set_light", {{"light", signal.id}, {"state", "red"}}});
        }
    }
    CHECK(judged(scenario, blind).status == TestStatus::pass);
    scenario.story.events = {all_red};
    CHECK_THAT(judged(scenario, blind).reason(), ContainsSubstring("red light"));
    CHECK(judged(scenario, {.seconds = 20, .planner = "careful"}).status == TestStatus::pass);
}

TEST_CASE("Criteria: nothing passes without a rollout, an ego or a criterion") {
    Scenario scenario = ego_alone();
    check_not_tested(result_of(scenario, current_rollout(scenario)), "nothing has been simulated");
    scenario.story.criteria.clear();
    check_not_tested(judged(scenario, blind), "no criteria");
    scenario = ego_alone();
    scenario.actors[0].id = "car";
    check_not_tested(judged(scenario, {}), "ego does not appear");
}
