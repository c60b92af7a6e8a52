#include <catch2/catch_all.hpp>

#include "runtime/metrics/sketch_error.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"
#include "tests/models/traffic_scene.h"

// What the shipped weights do in closed loop, on roads that they were not trained on.

using namespace nearmiss;
using namespace nearmiss::testing;
using namespace nearmiss::traffic;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

const std::vector<std::string> none;

/// Two cars coming in on each arm.
Scene converging(LaneGraph lanes, std::uint64_t seed) {
    Scene scene{std::move(lanes), {}, {}, seed};
    Random random(seed);
    for (int car = 0; car < 8; ++car) {
        const int arm = car % 4;
        const double s = (car < 4 ? 125 : 105) + random.uniform(-4, 4);
        scene.actors.push_back(actor_at(fmt::format("car{}", car),
                                        scene.lanes.lanes[2 * arm].centre.pose_at(s), random.uniform(5, 9)));
    }
    return scene;
}

template <class Position>
Sketch timed(double seconds, double interval, Position position_at) {
    Sketch sketch;
    for (int i = 0; i * interval <= seconds; ++i) {
        sketch.times.push_back(i * interval);
        sketch.points.push_back(position_at(i * interval));
    }
    return sketch;
}

double error_of(const Scene& scene, const Rollout& rollout) {
    const Actor& actor = scene.actors.front();
    const SketchError error =
        sketch_error(*last_direction<Sketch>(scene.story, actor.id), *rollout.find_track(actor.id));
    REQUIRE(error.points > 0);
    return error.mean;
}

}  // namespace

TEST_CASE("A car waits at a red light and goes at green") {
    Scene scene{crossroads(Control::traffic_light), {}, {{"2", {{Light::red, 150}, {Light::green, 150}}}}};
    scene.seed = GENERATE(1, 2, 3);
    scene.actors = {actor_at("car", {{-70, -lane_width / 2}}, 12)};
    const Track track = scene.driven(22).tracks.front();
    const double short_of_line = -10 - (track.at(150)->position.x + scene.actors[0].size.length / 2);
    CHECK(short_of_line > 0);
    CHECK(short_of_line < 5);
    CHECK(track.at(150)->speed < 0.1);
    CHECK(distance(track.at(150)->position, track.at(220)->position) > 10);
}

TEST_CASE("Traffic from all sides at once seldom touches or locks a junction") {
    const BackboneKind backbone = GENERATE(BackboneKind::smart, BackboneKind::vbd);
    const auto is_through = [](const Track& track) {
        return dot(track.states.back().position, direction_of(track.states.back().heading)) > 12;
    };
    int touched = 0, locked = 0;
    for (int seed = 1; seed <= 60; ++seed) {
        const Scene scene = converging(
            seed % 3 == 2 ? roundabout() : crossroads(seed % 3 == 0 ? Control::none : Control::stop), seed);
        const Rollout rollout = scene.driven(60, shipped(backbone));
        touched += scene.findings(rollout) != none;
        locked += !std::ranges::all_of(rollout.tracks, is_through);
    }
    // Which seeds go wrong depends on the processor's rounding, so it is the rate that is held.
    CHECK(touched <= 3);
    CHECK(locked <= 4);
}

TEST_CASE("Cars parked at the kerb stay there, and traffic steers round them") {
    const Scene scene{straight_road(1, 400),
                      {actor_at("car", {{10, 0}}, 9), actor_at("parked", {{60, -1.3}}, 0),
                       actor_at("behind it", {{67, -1.4}}, 0)}};
    const Rollout rollout = scene.driven(12, shipped(GENERATE(BackboneKind::smart, BackboneKind::vbd)));
    CHECK(scene.findings(rollout) == none);
    CHECK(rollout.tracks[0].states.back().position.x > 85);
    CHECK(rollout.tracks[1].states.back().position == scene.actors[1].start.position);
}

TEST_CASE("The guard keeps even a reckless model from crashing") {
    const Policy reckless{[](const Observations& observations) {
        return std::vector<Prediction>(observations.rows(), {{{{0.5, 0.15}}}});
    }};
    const Scene scene{straight_road(1, 400),
                      {actor_at("car", {{10, 0}}, 15), actor_at("rock", {{80, 0}}, 0, ActorType::object)}};
    CHECK(scene.findings(scene.driven(10, reckless, {.guarded = false})) != none);
    CHECK(scene.findings(scene.driven(10, reckless)) == none);
}

TEST_CASE("Pedestrians keep to the pavement, and a car waits for one who crosses") {
    Scene scene{straight_road(1, 300)};
    add_lane(scene.lanes, {{0, -lane_width}, {300, -lane_width}}, LaneType::sidewalk);
    scene.actors = {actor_at("car", {{10, 0}}, 12), actor_at("bicycle", {{120, -1}}, 5, ActorType::bicycle),
                    actor_at("east", {{100, -3.5}}, 1.3, ActorType::pedestrian),
                    actor_at("west", {{112, -3.5}, pi}, 1.3, ActorType::pedestrian),
                    actor_at("across", {{50, -4}, pi / 2}, 1.3, ActorType::pedestrian)};
    const Rollout rollout = scene.driven(10);
    const auto end_of = [&](const char* id) { return rollout.find_track(id)->states.back(); };
    CHECK(scene.findings(rollout) == none);
    CHECK_THAT(end_of("east").position.x, WithinAbs(113, 5));
    CHECK_THAT(end_of("west").position.x, WithinAbs(99, 5));
    CHECK_THAT(end_of("east").position.y, WithinAbs(-lane_width, lane_width / 2));
    CHECK(end_of("across").position.y > lane_width / 2);
    CHECK(end_of("car").position.x > 50);
    CHECK_THAT(end_of("bicycle").speed, WithinAbs(5, 2.5));
}

TEST_CASE("A cut-in with an emergency stop is followed, and the car behind brakes") {
    const double speed = GENERATE(10.0, 25.0);
    const double interval = GENERATE(0.1, 0.5);
    Scene scene{straight_road(2, 800),
                {actor_at("cutter", {{25, lane_width}}, speed), actor_at("behind", {{10, 0}}, speed)}};
    scene.lanes.lanes[0].left.reset();
    direct(scene.story, scene.actors[0].id, timed(10, interval, [&](double time) {
               const double braked = std::clamp(time - 4, 0.0, speed / 8);
               return Vec2{25 + speed * std::min(time, 4.0) + (speed - 4 * braked) * braked,
                           lane_width * (1 + std::cos(pi * std::clamp((time - 0.5) / 2.5, 0.0, 1.0))) / 2};
           }));
    const Rollout rollout = scene.driven(10);
    CHECK(error_of(scene, rollout) < sketch_tolerance);
    CHECK(rollout.tracks[0].states.back().speed == 0);
    CHECK(rollout.tracks[1].states.back().speed < 3);
    CHECK(scene.findings(rollout) == none);
    CHECK(rollout.account.not_done == none);
}

TEST_CASE("A few clicks take any road user round a corner, and then the backbone drives on") {
    const auto type = GENERATE(ActorType::car, ActorType::bus, ActorType::motorbike, ActorType::bicycle);
    Scene scene{crossroads(Control::none), {actor_at("a", {{-30, -1.75}}, 5, type)}};
    direct(scene.story, scene.actors[0].id,
           Sketch{{{-20, -1.75}, {-10, -1.75}, {-1.7, 1.7}, {1.75, 10}, {1.75, 20}}});
    const Rollout rollout = scene.driven(20);
    CHECK(error_of(scene, rollout) < sketch_tolerance);
    CHECK(rollout.tracks[0].states.back().position.y > 40);
    CHECK(scene.findings(rollout) == none);
    CHECK_THAT(rollout.tracks[0].driver, ContainsSubstring("then traffic model"));
}

TEST_CASE("A standing car reverses along a sketch that leads backwards") {
    Scene scene{straight_road(1, 200), {actor_at("a", {{50, -9}, -pi / 2}, 0)}};
    direct(scene.story, scene.actors[0].id, Sketch{{{50, -9}, {50, -6}, {48.2, -1.8}, {44, 0}, {41, 0}}});
    const Rollout rollout = scene.driven(16);
    CHECK(error_of(scene, rollout) < sketch_tolerance);
    CHECK(rollout.tracks[0].at(20)->speed < -1);
    CHECK_THAT(rollout.tracks[0].at(10)->heading, WithinAbs(-pi / 2, 0.2));
    CHECK(rollout.tracks[0].states.back().position.x > 50);
}

TEST_CASE("A pedestrian follows a sketch in any direction") {
    const double heading = GENERATE(0.0, pi / 2, 2.5, pi);
    const double speed = GENERATE(0.0, 1.4);
    const bool runs = GENERATE(false, true);
    CAPTURE(heading, speed, runs);
    Scene scene{straight_road(1, 200), {actor_at("a", {{50, -4}, heading}, speed, ActorType::pedestrian)}};
    direct(scene.story, scene.actors[0].id,
           Sketch{{{50, -4}, {54, -4}, {56, 4}}, runs ? std::vector{0.0, 2.5, 5.0} : std::vector<double>{}});
    CHECK(error_of(scene, scene.driven(12)) < sketch_tolerance);
}

TEST_CASE("An exact manoeuvre holds until the direction that replaces it starts") {
    Scene scene{straight_road(2, 300), {actor_at("a", {{10, 0}}, 30)}};
    std::vector<ActorState> states;
    for (int frame = 0; frame < 60; ++frame)
        states.push_back({{10 + 30 * time_of(frame), 0.05 * frame}, 0, 0, 30});
    direct(scene.story, scene.actors[0].id, manoeuvre_of(states));
    direct(scene.story, scene.actors[0].id, Sketch{{{130, 1.5}, {190, 0}, {260, 0}}}, 30);
    const Track track = scene.driven(7).tracks.front();
    CHECK(distance(track.at(30)->position, states[30].position) < 1e-6);
    CHECK_THAT(track.at(70)->position.y, WithinAbs(0, 0.4));
    CHECK_THAT(track.driver, ContainsSubstring("exact manoeuvre until 3.0 s, then sketch adapter"));
}

TEST_CASE("A directed actor obeys even into a crash") {
    Scene scene{straight_road(1, 200),
                {actor_at("a", {{10, 0}}, 12), actor_at("rock", {{60, 0}}, 0, ActorType::object)}};
    direct(scene.story, scene.actors[0].id, Sketch{{{40, 0}, {100, 0}}});
    CHECK(scene.findings(scene.driven(6)) == std::vector<std::string>{"contact a rock"});
}

TEST_CASE("No sketch makes a car exceed its tyres, and the account says what was too much") {
    Random random(GENERATE(range(1, 11)));
    Scene scene{straight_road(2, 300), {actor_at("a", {{50, 0}}, random.uniform(10, 30))}};
    direct(scene.story, scene.actors[0].id,
           timed(5, 0.5, [&](double) { return Vec2{random.uniform(0, 100), random.uniform(-30, 30)}; }));
    const Rollout rollout = scene.driven(5);
    const std::vector<ActorState>& states = rollout.tracks[0].states;
    double hardest = 0;
    for (std::size_t i = 2; i < states.size(); ++i) {
        const Vec2 change = states[i].position - 2 * states[i - 1].position + states[i - 2].position;
        hardest = std::max(hardest, norm(change) / (frame_seconds * frame_seconds));
    }
    CHECK(hardest < 10);
    REQUIRE_FALSE(rollout.account.not_done.empty());
    CHECK_THAT(rollout.account.not_done.front(), ContainsSubstring("sketch of a"));
}

TEST_CASE("A rollout resumes exactly, and an edit leaves distant actors alone") {
    Scene scene = converging(crossroads(Control::none), 4);
    const Batch batch = scene.batch();
    const TrafficDriving driving(batch, shipped());
    Stepper stepper(batch, driving);
    stepper.run_to(23);
    const Frame earlier = stepper.frame();
    stepper.run_to(60);
    const Rollout whole = stepper.rollouts().front();
    stepper.resume(earlier);
    stepper.run_to(60);
    CHECK(stepper.rollouts().front() == whole);

    const int far = add_lane(scene.lanes, {{500, 500}, {900, 500}});
    scene.actors.insert(scene.actors.begin(), actor_at("far", scene.lanes.lanes[far].centre.pose_at(5), 9));
    const Rollout edited = scene.driven(6);
    for (const Track& track : whole.tracks) CHECK((*edited.find_track(track.actor) == track));
    scene.seed = 5;
    CHECK(scene.driven(6).tracks != edited.tracks);
}
