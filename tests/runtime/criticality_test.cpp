#include "runtime/metrics/criticality.h"

#include <catch2/catch_all.hpp>

#include "runtime/core/random.h"

using namespace nearmiss;
using Catch::Approx;

namespace {

constexpr Size size{4, 2, 1.5};

/// "ego" and "other" at constant velocities.
Scenario pair_of(const ActorState& ego, const ActorState& other, int frames = 1) {
    Scenario scenario{.rollouts = {{frames}}};
    for (auto [id, state] : {std::pair{"ego", ego}, std::pair{"other", other}}) {
        scenario.actors.push_back({id, ActorType::car, size, 0, state});
        Track& track = scenario.rollouts[0].tracks.emplace_back(Track{id});
        for (int frame = 0; frame < frames; ++frame) {
            track.states.push_back(state);
            state.position = state.pose() * Vec2{state.speed * frame_seconds, 0};
        }
    }
    return scenario;
}

Criticality of_ego(const Scenario& scenario) {
    return {scenario, scenario.rollouts[0], ego_id};
}

}  // namespace

TEST_CASE("Criticality: following gives the values that the formulas give by hand") {
    const Criticality closing = of_ego(pair_of({.speed = 25}, {.position = {24, 0}, .speed = 15}));
    CHECK(closing.worst(Metric::clearance)->value == Approx(20));
    CHECK(closing.worst(Metric::ttc)->value == Approx(2));
    CHECK(closing.worst(Metric::headway)->value == Approx(0.8));
    CHECK(closing.worst(Metric::drac)->value == Approx(2.5));
    CHECK(closing.worst(Metric::ttc)->other == "other");

    const Criticality level = of_ego(pair_of({.speed = 20}, {.position = {74, 0}, .speed = 20}, 60));
    CHECK(level.worst(Metric::rss_margin)->value == Approx(70 - 65.78).margin(0.005));
    for (const Metric undefined : {Metric::ttc, Metric::drac, Metric::pet})
        CHECK_FALSE(level.worst(undefined));
    CHECK(level.most_critical() == Metric::clearance);
}

TEST_CASE("Criticality: the next lane and a bridge are no conflict") {
    const ActorState other = GENERATE(ActorState{.position = {24, 3.5}, .speed = 15},
                                      ActorState{.position = {24, 0}, .z = 6, .speed = 15});
    const Criticality criticality = of_ego(pair_of({.speed = 25}, other, 50));
    for (const Metric metric : {Metric::ttc, Metric::headway, Metric::pet})
        CHECK_FALSE(criticality.worst(metric));
}

TEST_CASE("Criticality: PET runs from the first tail's leaving to the second nose's entering") {
    // The ego's tail clears x = 1 at 2.35 s, and the other's nose reaches y = -1 at 3.15 s.
    const Criticality crossing = of_ego(pair_of(
        {.position = {-20.5, 0}, .speed = 10}, {.position = {0, -34.5}, .heading = pi / 2, .speed = 10}, 60));
    REQUIRE(crossing.most_critical() == Metric::pet);
    CHECK(crossing.worst(Metric::pet)->value == Approx(0.8));
    CHECK(crossing.worst(Metric::pet)->frame == 32);
}

TEST_CASE("Criticality: steady braking has its deceleration and no jerk") {
    Scenario scenario = pair_of({}, {.position = {0, 50}}, 20);
    for (int frame = 0; frame < 20; ++frame)
        scenario.rollouts[0].tracks[0].states[frame].speed = 20 - 0.6 * frame;
    CHECK(of_ego(scenario).worst(Metric::acceleration)->value == Approx(-6));
    CHECK(of_ego(scenario).worst(Metric::jerk)->value == Approx(0).margin(1e-9));
}

TEST_CASE("Criticality: an oncoming car that waits is no leader") {
    CHECK(of_ego(pair_of({{0, 0}, 0, 0, 10}, {{30, 0}, 0, 0, 0})).worst(Metric::headway));
    CHECK_FALSE(of_ego(pair_of({{0, 0}, 0, 0, 10}, {{30, 0}, 0, pi, 0})).worst(Metric::headway));
}

TEST_CASE("Criticality: TTC is when stepping the boxes makes them overlap, at any angle") {
    constexpr double step = 0.005;
    Random random(3);
    int collisions = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const auto inbound = [&] {
            const double heading = random.uniform(-pi, pi);
            const double speed = random.uniform(3, 15);
            return ActorState{-random.uniform(1.5, 2.5) * speed * direction_of(heading), 0, heading, speed};
        };
        const ActorState a = inbound();
        const ActorState b = inbound();
        const auto box_after = [](const ActorState& state, double time) {
            return Box{state.pose() * Pose{{state.speed * time, 0}}, size.length, size.width};
        };
        double time = 0;
        while (time < criticality_horizon && !overlap(box_after(a, time), box_after(b, time))) time += step;
        const Criticality criticality = of_ego(pair_of(a, b));
        const Reading* ttc = criticality.worst(Metric::ttc);
        CAPTURE(trial);
        REQUIRE((ttc ? ttc->value : criticality_horizon) == Approx(time).margin(2 * step));
        collisions += ttc != nullptr;
    }
    CHECK((collisions > 50 && collisions < 190));
}
