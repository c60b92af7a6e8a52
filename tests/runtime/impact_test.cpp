#include <catch2/catch_all.hpp>

#include "runtime/core/random.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/report.h"
#include "runtime/road/scenery_solids.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/mass.h"
#include "runtime/scenario/scenario_file.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/impact/rigid_body.h"
#include "runtime/sim/play_alone.h"
#include "runtime/sim/stepper.h"
#include "tests/runtime/story_cases.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

namespace {

constexpr double touching = 0.05;

Batch batch_of(const Scenario& scenario) {
    Batch batch = batch_on(scenario);
    batch.has_impacts = true;
    batch.add(scenario.actors, scenario.signals, 1, scenario.story);
    return batch;
}

Rollout played(const Scenario& scenario, double seconds = 10) {
    validate(scenario);
    return play_alone(batch_of(scenario), {seconds, true}).front();
}

Actor weighing(Actor actor, double mass) {
    actor.mass = mass;
    return actor;
}

/// How far the shorter move is that parts them, or else the negative of their distance.
/// It shares no code with the simulator.
double depth_of(const Box& a, const Box& b) {
    if (!overlap(a, b)) return -clearance(a, b);
    double least = HUGE_VAL;
    for (const double heading : {a.centre.heading, b.centre.heading}) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Vec2 direction = direction_of(heading + quarter * pi / 2);
            double front = -HUGE_VAL, back = HUGE_VAL;
            for (const Vec2 corner : corners_of(a)) front = std::max(front, dot(corner, direction));
            for (const Vec2 corner : corners_of(b)) back = std::min(back, dot(corner, direction));
            least = std::min(least, front - back);
        }
    }
    return least;
}

Box box_at(const Scenario& scenario, const Rollout& rollout, const std::string& id, int frame) {
    return box_of(scenario.actor(id).size, *rollout.find_track(id)->at(frame));
}

double deepest(const Scenario& scenario, const Rollout& rollout, const std::string& id, const Box& fixed) {
    double depth = -HUGE_VAL;
    for (int frame = 0; frame < rollout.frame_count; ++frame)
        depth = std::max(depth, depth_of(box_at(scenario, rollout, id, frame), fixed));
    return depth;
}

double deepest(const Scenario& scenario, const Rollout& rollout, const std::string& a, const std::string& b) {
    double depth = -HUGE_VAL;
    for (int frame = 0; frame < rollout.frame_count; ++frame)
        depth = std::max(depth,
                         depth_of(box_at(scenario, rollout, a, frame), box_at(scenario, rollout, b, frame)));
    return depth;
}

bool is_at_rest(const Rollout& rollout, std::string_view id) {
    const std::vector<ActorState>& states = rollout.find_track(id)->states;
    return states.back().speed == 0 && states.back() == states.end()[-2];
}

}  // namespace

TEST_CASE("a central impact gives the delta-v of the textbook, and both slide to rest") {
    const Scenario scenario =
        on_straight_road({weighing(actor_at("ego", {{0, right_lane}}, 25), 1500),
                          weighing(actor_at("truck", {{40, right_lane}}, 5, ActorType::truck), 6000)});
    const Rollout rollout = played(scenario);
    REQUIRE(rollout.impacts.size() == 1);
    const Impact& impact = rollout.impacts.front();
    // 33.2 m between the bumpers close at 20 m/s. Each delta-v is (1 + e) times 20 m/s, times the other's
    // share of the mass.
    CHECK(impact.frame == 17);
    CHECK_THAT(impact.closing_speed, WithinRel(20, 0.01));
    CHECK_THAT(impact.delta_v, WithinRel(1.1 * 20 * 6000 / 7500, 0.01));
    CHECK_THAT(impact.other_delta_v, WithinRel(1.1 * 20 * 1500 / 7500, 0.01));
    const Box ego = box_at(scenario, rollout, "ego", impact.frame);
    CHECK(distance(impact.point, ego.centre * Vec2{ego.length / 2, 0}) < 0.1);
    CHECK(depth_of(ego, box_at(scenario, rollout, "truck", impact.frame)) > 0);
    CHECK(deepest(scenario, rollout, "ego", "truck") < touching);

    // Each then goes v² / (2 × 0.7 g) further.
    for (const auto& [id, speed] : {std::pair("ego", 25 - 17.6), {"truck", 5 + 4.4}}) {
        const Track& track = *rollout.find_track(id);
        CHECK(is_at_rest(rollout, id));
        CHECK_THAT(distance(track.at(impact.frame)->position, track.states.back().position),
                   WithinRel(speed * speed / (2 * 0.7 * 9.81), 0.02));
    }
}

TEST_CASE("an offset impact gives the delta-v of the effective masses, and turns both cars") {
    // Head on at 10 m/s each, with 0.45 m of their widths overlapping.
    const Scenario scenario{.actors = {weighing(actor_at("ego", {{0, 0}}, 10), 1500),
                                       weighing(actor_at("car", {{30, 1.4}, pi}, 10), 1500)}};
    const Rollout rollout = played(scenario);
    REQUIRE(rollout.impacts.size() == 1);
    // By symmetry the point of contact stands still, 2.3 m ahead of each centre and 0.7 m aside. A box has
    // k² = (4.6² + 1.85²) / 12. About that point the angular momentum stays, so w = 10 × 0.7 / (k² + r²), and
    // the centre's velocity becomes w times its arm, turned. Restitution adds a tenth.
    const double spin = 10 * 0.7 / ((4.6 * 4.6 + 1.85 * 1.85) / 12 + 2.3 * 2.3 + 0.7 * 0.7);
    const double delta_v = 1.1 * std::hypot(10 - spin * 0.7, spin * 2.3);
    CHECK_THAT(rollout.impacts.front().delta_v, WithinRel(delta_v, 0.05));
    CHECK_THAT(rollout.impacts.front().other_delta_v, WithinRel(delta_v, 0.05));
    CHECK(rollout.find_track("ego")->states.back().heading > 0.05);
    CHECK(wrap_angle(rollout.find_track("car")->states.back().heading - pi) > 0.05);
}

TEST_CASE("an impulse conserves momentum and angular momentum, and adds no energy") {
    Random random(5);
    const auto any_vector = [&](double most) {
        return Vec2{random.uniform(-most, most), random.uniform(-most, most)};
    };
    const auto any_body = [&] {
        const double mass = std::exp(random.uniform(3, 10));
        return RigidBody{mass, mass * random.uniform(0.1, 8), any_vector(3), any_vector(30),
                         random.uniform(-2, 2)};
    };
    int impacts = 0;
    for (int round = 0; round < 2000; ++round) {
        std::array bodies{any_body(), any_body()};
        const auto totals = [&] {
            std::array<double, 4> sums{};
            for (const RigidBody& body : bodies) {
                sums[0] += body.mass * body.velocity.x;
                sums[1] += body.mass * body.velocity.y;
                sums[2] += body.inertia * body.yaw_rate + body.mass * cross(body.centre, body.velocity);
                sums[3] += body.mass * dot(body.velocity, body.velocity) +
                           body.inertia * body.yaw_rate * body.yaw_rate;
            }
            return sums;
        };
        const Vec2 point = any_vector(2), normal = direction_of(random.uniform(-pi, pi));
        const auto before = totals();
        const Impulse impulse = impulse_between(bodies[0], bodies[1], point, normal);
        if (impulse.closing_speed == 0) continue;
        ++impacts;
        bodies[0].apply(-impulse.on_second, point);
        bodies[1].apply(impulse.on_second, point);
        const auto after = totals();
        for (int index = 0; index < 3; ++index) REQUIRE_THAT(after[index], WithinAbs(before[index], 1e-3));
        REQUIRE(after[3] <= before[3]);
        REQUIRE_THAT(dot(bodies[1].velocity_at(point) - bodies[0].velocity_at(point), normal),
                     WithinRel(restitution * impulse.closing_speed, 1e-6));
    }
    CHECK(impacts > 800);
}

TEST_CASE("in seeded pile-ups nobody passes through another, and the tracks keep the momentum") {
    Random random(11);
    int impacts = 0;
    for (int round = 0; round < 400; ++round) {
        CAPTURE(round);
        // Each is aimed to be near the origin after 2 s.
        Scenario scenario{.conditions = {.surface = RoadState::icy}};
        const int count = random.integer(2, 5);
        for (int index = 0; index < count; ++index) {
            const auto type = static_cast<ActorType>(random.integer(0, 5));
            const double heading = 2 * pi * (index + random.uniform(0, 0.3)) / count,
                         speed = random.uniform(12, 35);
            const Pose start = Pose{{}, heading} * Pose{{-2 * speed, random.uniform(-1, 1)}};
            scenario.actors.push_back(actor_at(fmt::format("actor{}", index), start, speed, type));
        }
        const Rollout rollout = played(scenario, 6);
        for (const Actor& a : scenario.actors) {
            for (const Actor& b : scenario.actors) {
                if (a.id < b.id) REQUIRE(deepest(scenario, rollout, a.id, b.id) < touching);
            }
        }
        if (rollout.impacts.empty()) continue;
        ++impacts;
        const Impact& first = rollout.impacts.front();
        if (count > 2) continue;
        REQUIRE(depth_of(box_at(scenario, rollout, first.actor, first.frame),
                         box_at(scenario, rollout, first.other, first.frame)) > 0);
        const auto momentum = [&](int frame) {
            Vec2 sum;
            for (const Track& track : rollout.tracks) {
                sum = sum + (mass_of(scenario.actor(track.actor)) / frame_seconds) *
                                (track.at(frame + 1)->position - track.at(frame)->position);
            }
            return sum;
        };
        // Ice takes 1.4 m/s² in the half frame until the middle of the next step.
        const double mass = mass_of(scenario.actors[0]) + mass_of(scenario.actors[1]);
        REQUIRE(distance(momentum(first.frame), momentum(first.frame - 2)) < 0.1 * mass);
    }
    CHECK(impacts > 320);
}

TEST_CASE("a queue that is struck from behind has a chain of impacts") {
    const Scenario scenario =
        on_straight_road({actor_at("truck", {{0, right_lane}}, 20, ActorType::truck),
                          actor_at("ego", {{40, right_lane}}, 0), actor_at("car", {{45.1, right_lane}}, 0)});
    const Rollout rollout = played(scenario);
    REQUIRE(rollout.impacts.size() == 2);
    CHECK((rollout.impacts[0].actor == "ego" && rollout.impacts[0].other == "truck"));
    CHECK((rollout.impacts[1].actor == "ego" && rollout.impacts[1].other == "car"));
    CHECK(deepest(scenario, rollout, "ego", "truck") < touching);
    CHECK(deepest(scenario, rollout, "ego", "car") < touching);
    // Sliding and spinning are the impact's doing.
    CHECK(std::ranges::all_of(findings_of(scenario, rollout),
                              [](const Finding& finding) { return finding.kind == FindingKind::contact; }));
}

TEST_CASE("a thin wall stops a fast car, and that fails the test") {
    Scenario scenario = on_straight_road({actor_at("ego", {{0, right_lane}}, 60)});
    scenario.road.scenery = {{"wall1", SceneryKind::wall, {{100, -20}, {100, 20}}, 0.1, 0, 2}};
    scenario.rollouts = {played(scenario)};
    const Rollout& rollout = scenario.rollouts.back();
    REQUIRE(rollout.impacts.size() == 1);
    CHECK_THAT(rollout.impacts.front().delta_v, WithinRel(66, 0.01));
    CHECK_THAT(deepest(scenario, rollout, "ego", Box{{{100, 0}}, 0.1, 40}),
               WithinAbs(touching / 2, touching / 2));
    CHECK(rollout.find_track("ego")->states.back().position.x < 100);

    const Json report = report_of(scenario);
    CHECK(report["result"] == "fail");
    CHECK_THAT(report["reason"].get<std::string>(), ContainsSubstring("wall1"));
    CHECK(report["findings"].at(0)["other"] == "wall1");
    CHECK(report["impacts"].at(0)["closing_speed_mps"] == 60);

    scenario.road.scenery.front().z = 5;
    CHECK(played(scenario).impacts.empty());
}

TEST_CASE("a car that grazes a barrier of many lengths slides on along it") {
    Scenario scenario{.actors = {actor_at("ego", {{0, 0}, 0.1}, 25)}};
    SceneryObject barrier{"barrier1", SceneryKind::barrier, {}, 0.4, 0, 0.8};
    for (int x = -10; x <= 200; x += 2) barrier.points.push_back({static_cast<double>(x), 4});
    scenario.road.scenery = {barrier};
    const Rollout rollout = played(scenario);
    REQUIRE(rollout.impacts.size() == 1);
    CHECK_THAT(rollout.impacts.front().closing_speed, WithinRel(25 * std::sin(0.1), 0.02));
    CHECK(deepest(scenario, rollout, "ego", Box{{{95, 4}}, 210, 0.4}) < touching);
    // Its front and then its rear rub along it. From the 22 m/s that are left, it slides 35 m.
    CHECK_THAT(rollout.find_track("ego")->states.back().position.x - rollout.impacts.front().point.x,
               WithinAbs(35, 5));
}

TEST_CASE("a recording plays as it was written, and pushes a simulated car out of its way") {
    Scenario scenario =
        on_straight_road({actor_at("ego", {{40, right_lane}}, 0), actor_at("logged", {{0, right_lane}}, 15),
                          actor_at("other", {{0, left_lane}}, 15), actor_at("parked", {{40, left_lane}}, 0)});
    scenario.account.source = "log.csv";
    for (const Actor& actor : std::span(scenario.actors).subspan(1)) {
        std::vector<ActorState> states(101, actor.start);
        for (int frame = 0; ActorState& state : states) state.position.x += state.speed * time_of(frame++);
        scenario.story.events.push_back(direction_event(actor.id, manoeuvre_of(states)));
    }
    const Rollout rollout = played(scenario, 9), unhindered = play_alone(scenario, {9, true});
    for (const char* id : {"logged", "other", "parked"})
        CHECK(*rollout.find_track(id) == *unhindered.find_track(id));
    REQUIRE(rollout.impacts.size() == 1);
    CHECK_THAT(rollout.impacts.front().delta_v, WithinRel(1.1 * 15 / 2, 0.01));
    CHECK(deepest(scenario, rollout, "ego", "logged") < touching);
}

TEST_CASE("a road user who runs into a wall on its way to the ego has not tested the ego") {
    Scenario scenario = on_straight_road({actor_at("ego", {{0, right_lane}}, 10),
                                          actor_at("child", {{50, -16}, pi / 2}, 0, ActorType::pedestrian)});
    scenario.story.events = {
        {"runs out", {"child"}, at_time("1"), {{"speed", {{"speed", "4"}, {"time", "4"}}}}}};
    scenario.story.initial = {{.actors = {"child"}, .actions = {{"go_straight"}}}};
    scenario.road.scenery = {{"wall1", SceneryKind::wall, {{40, -14}, {60, -14}}, 0.2, 0, 2}};
    const TestResult result = result_of(scenario, played(scenario));
    CHECK(result.status == TestStatus::not_tested);
    CHECK_THAT(result.reason(), ContainsSubstring("child and wall1 collided"));
}

TEST_CASE("a truck and its trailer take an impact as one") {
    Scenario scenario =
        on_straight_road({weighing(actor_at("ego", {{0, right_lane}}, 20), 2000),
                          weighing(actor_at("trailer", {{40, right_lane}}, 0, ActorType::truck), 10'000),
                          weighing(actor_at("truck", {{48, right_lane}}, 0, ActorType::truck), 8000)});
    scenario.actor("trailer").towed_by = "truck";
    const Rollout rollout = played(scenario);
    REQUIRE(rollout.impacts.size() == 1);
    CHECK_THAT(rollout.impacts.front().other_delta_v, WithinRel(1.1 * 20 * 2000 / 20'000, 0.01));
    const Vec2 truck = rollout.find_track("truck")->states.back().position;
    CHECK(truck.x > 48.2);
    CHECK_THAT(distance(truck, rollout.find_track("trailer")->states.back().position), WithinAbs(8, 1e-6));
}

TEST_CASE("an impact ends an actor's actions, and a rollout resumes across it") {
    Scenario scenario = on_straight_road(
        {actor_at("ego", {{0, right_lane}}, 20), actor_at("car", {{30, right_lane + 1}}, 5)});
    scenario.story.events = {
        {"drives off", {"car"}, at_time("6"), {{"speed", {{"speed", "20"}}}}},
        {"warns", {"car"}, when({"contact", {{"actor", "ego"}, {"other", "car"}}}), {{"lamp"}}}};
    const Batch batch = batch_of(scenario);
    const NoTraffic nobody(batch);
    Stepper stepper(batch, nobody, false);
    stepper.run_to(20);
    const Frame sliding = stepper.frame();
    stepper.run_to(100);
    const Rollout rollout = stepper.rollouts().front();
    REQUIRE(rollout.impacts.size() == 1);
    CHECK(is_at_rest(rollout, "car"));
    CHECK_THAT(rollout.events[0].problem, ContainsSubstring("has crashed"));
    CHECK(rollout.events[1].starts == std::vector{rollout.impacts.front().frame});

    stepper.resume(sliding);
    stepper.run_to(100);
    CHECK(stepper.rollouts().front() == rollout);

    scenario.rollouts = {rollout};
    CHECK(decode_scenario(encode_scenario(scenario)) == scenario);
    rename_actor(scenario, "car", "van");
    CHECK(scenario.rollouts.back().impacts.front().other == "van");
    remove_actors(scenario, {"van"});
    CHECK_NOTHROW(report_of(scenario));
}
