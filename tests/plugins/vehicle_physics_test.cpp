#include <catch2/catch_all.hpp>
#include <fmt/ranges.h>

#include "runtime/app/generate.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/impacts.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/road/fit/fit_road.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/scenario_file.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/last_rollout.h"
#include "tests/support/lanes.h"
#include "tests/support/support.h"

// Accelerations and slip angles are measured here from the positions, and not by the product's findings.

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

Scenario generated(const std::string& prompt, const SimulateOptions& options = {}) {
    return generate(shipped_plugins(), {.prompt = prompt, .rollout = options});
}

/// Along and across together, in g, over positions that are half a second apart.
double hardest_acceleration(const Track& track) {
    double hardest = 0;
    for (std::size_t i = 10; i < track.states.size(); ++i) {
        const Vec2 change =
            track.states[i].position - 2 * track.states[i - 5].position + track.states[i - 10].position;
        hardest = std::max(hardest, norm(change) / 0.25 / 9.81);
    }
    return hardest;
}

/// In degrees, between the heading and the way that the rear axle goes over 0.2 s.
double widest_slip(const Actor& actor, const Track& track) {
    const Vec2 axle{-0.3 * actor.size.length, 0};
    double widest = 0;
    for (std::size_t i = 2; i < track.states.size(); ++i) {
        const Vec2 way = rotated(track.states[i].pose() * axle - track.states[i - 2].pose() * axle,
                                 -track.states[i - 1].heading);
        if (norm(way) > 0.2) widest = std::max(widest, std::atan2(std::abs(way.y), std::abs(way.x)));
    }
    return widest * 180 / pi;
}

void check_physics(const Scenario& scenario) {
    const Rollout& rollout = scenario.rollouts.back();
    for (const Track& whole : rollout.tracks) {
        CAPTURE(whole.actor, whole.driver);
        const Actor& actor = scenario.actor(whole.actor);
        const Track track = driven_part(scenario.actors, rollout, actor, whole);
        CHECK(hardest_acceleration(track) < grip_of(scenario.conditions.surface) + 0.01);
        if (is_vehicle(actor.type)) CHECK(widest_slip(actor, track) < 3);
    }
}

std::string findings_in(const Scenario& scenario) {
    std::string words;
    for (const Finding& finding : findings_of(scenario, scenario.rollouts.back()))
        words += describe(finding) + ". ";
    return words;
}

bool is_met(const Scenario& scenario, const std::string& subject) {
    const std::vector<Check>& checks = scenario.rollouts.back().account.checks;
    const auto check = std::ranges::find(checks, subject, &Check::subject);
    REQUIRE(check != checks.end());
    return check->met;
}

Scenario on_ice(const LaneGraph& lanes, std::vector<Actor> actors) {
    return {.road = fit_road(lanes), .actors = std::move(actors), .conditions = {.surface = RoadState::icy}};
}

/// At 10 m/s, and then braking at 8 m/s².
std::string hard_stop_csv() {
    std::string text = "time,id,type,x,y,heading,speed\n";
    for (int frame = 0; frame <= 40; ++frame) {
        const double time = time_of(frame), braked = std::clamp(time - 1, 0.0, 1.25);
        text += fmt::format("{},ego,car,{},0,0,0\n{},lead,car,{},0,0,{}\n", time, 0, time,
                            20 + 10 * std::min(time, 1.0) + (10 - 4 * braked) * braked, 10 - 8 * braked);
    }
    return text;
}

}  // namespace

TEST_CASE("Grip: on ice nobody who drives the ego stops from 80 km/h within 100 m") {
    const Scenario scene = generated("on an icy road we drive at 80 km/h, a car stands 100 m ahead");
    for (const char* planner : {"", "acc", "careful"}) {
        CAPTURE(planner);
        const Scenario driven = simulate(shipped_plugins(), scene, {.planner = planner});
        check_physics(driven);
        if (*planner) CHECK_THAT(findings_in(driven), ContainsSubstring("ego and car1 collide"));
    }
}

TEST_CASE("Grip: a planner is told the friction, and gets no more whatever it asks for") {
    Scenario scenario = on_ice(straight_road(2, 600), {actor_at("ego", {{20, 0}}, 20)});
    scenario.conditions.surface = GENERATE(RoadState::dry, RoadState::wet, RoadState::icy);
    const double grip = grip_of(scenario.conditions.surface);
    const auto driven = [&](const std::string& answer) {
        const std::string program = fmt::format(
            R"(python3 -u -c 'import sys, json, random
random.seed(1)
for line in sys.stdin: print(json.dumps({}))')",
            answer);
        return simulate(shipped_plugins(), scenario,
                        {.seconds = 6, .planner = "process", .planner_command = program});
    };
    const Scenario told = driven(R"({"acceleration": -json.loads(line)["friction"]})");
    CHECK(told.rollouts.back().tracks[0].at(10)->speed == Approx(20 - grip));
    const Scenario full_stop = driven(R"({"acceleration": -99})");
    CHECK(full_stop.rollouts.back().tracks[0].at(10)->speed == Approx(20 - 9.81 * grip));
    const Scenario wild =
        driven(R"({"acceleration": random.uniform(-12, 9), "curvature": random.uniform(-0.1, 0.3)})");
    check_physics(wild);
    CHECK(hardest_acceleration(wild.rollouts.back().tracks[0]) > 0.6 * grip);
}

TEST_CASE("Grip: a planner that is too fast for an icy bend leaves its route") {
    Scenario scenario{road_from({{{{{0, 0}, {60, 0}, {100, 15}, {115, 55}, {115, 200}}, 1, 1}}})};
    scenario.actors = {actor_at("ego", {{30, -1.75}}, 17)};
    const SimulateOptions options{
        .planner = "process",
        .planner_command = R"(while read -r line; do echo '{"acceleration": 0}'; done)"};
    CHECK_THAT(findings_in(simulate(shipped_plugins(), scenario, options)), Catch::Matchers::IsEmpty());
    scenario.conditions.surface = RoadState::icy;
    const Scenario icy = simulate(shipped_plugins(), scenario, options);
    check_physics(icy);
    CHECK_THAT(findings_in(icy), ContainsSubstring("ego leaves the road"));
}

TEST_CASE("Grip: events keep within it, when made for ice and when the road freezes later") {
    const std::string event =
        GENERATE("we cruise at 80 km/h, a truck cuts in from the right 20 m ahead and brakes hard",
                 "at a crossroads an oncoming bus turns left across our path",
                 "a child runs out from behind a parked van",
                 "a pedestrian steps off the kerb, hesitates, then goes back",
                 "the car ahead weaves, and then pulls over", "we overtake a cyclist",
                 "the car ahead stops and then reverses");
    CAPTURE(event);
    const Scenario icy = generated("on an icy road, " + event);
    REQUIRE(icy.conditions.surface == RoadState::icy);
    check_physics(icy);

    LastRollout last;
    Scenario scenario = simulate(shipped_plugins(), generated(event), {}, {}, &last);
    check_physics(scenario);
    for (const RoadState surface : {RoadState::wet, RoadState::icy}) {
        CAPTURE(surface);
        scenario.conditions.surface = surface;
        const Scenario resumed = simulate(shipped_plugins(), scenario, {}, {}, &last);
        check_physics(resumed);
        CHECK((resumed.rollouts == simulate(shipped_plugins(), scenario, {}).rollouts));
    }
}

TEST_CASE("Grip: an asked rate that it forbids is an unmet check") {
    const Scenario dry = generated("at 50 km/h, the car 40 m ahead brakes at 6 m/s²");
    CHECK(is_met(dry, "rate for car1"));
    CHECK(is_met(generate(shipped_plugins(), {.prompt = "same, but on a wet road", .open = dry}),
                 "rate for car1"));
    const Scenario frozen = generate(shipped_plugins(), {.prompt = "same, but on an icy road", .open = dry});
    CHECK_FALSE(is_met(frozen, "rate for car1"));
    CHECK_THAT(frozen.rollouts.back().account.not_done.at(0), ContainsSubstring("grip"));
    const Scenario icy = generated("on an icy road at 50 km/h, the car 40 m ahead brakes at 6 m/s²");
    CHECK_FALSE(is_met(icy, "rate for car1"));
    CHECK(is_met(icy, "gap for car1"));
    CHECK_THAT(icy.account.not_done.at(0), ContainsSubstring("not feasible"));
}

TEST_CASE("Grip: sketches, sentences and behaviours keep within it") {
    Scenario scenario =
        on_ice(straight_road(2, 600), {actor_at("sketched", {{20, 0}}, 15), actor_at("told", {{150, 0}}, 15),
                                       actor_at("behaving", {{300, 0}}, 15)});
    direct(scenario.story, scenario.actors[0].id,
           Sketch{{{20, 0}, {35, 0}, {48, 3.5}, {55, 3.5}, {55.1, 3.5}}, {0, 1, 2, 3, 4}});
    direct(scenario.story, scenario.actors[1].id, Sentence{"brake hard"});
    Track stop{.states = {scenario.actors[2].start}};
    for (int frame = 0; frame < 100; ++frame) {
        ActorState next = stop.states.back();
        next.speed = std::max(next.speed - 0.6, 0.0);
        next.position.x += next.speed * frame_seconds;
        stop.states.push_back(next);
    }
    direct(scenario.story, scenario.actors[2].id, Behaviour{"stops", motion_of(stop, 0)});
    const Scenario driven = simulate(shipped_plugins(), scenario, {});
    check_physics(driven);
    CHECK_FALSE(is_met(driven, "sketch of sketched"));
    CHECK_FALSE(is_met(driven, "behaviour of behaving"));
    CHECK_THAT(driven.rollouts.back().account.not_done.at(0), ContainsSubstring("the limit is 1.96 m/s²"));
}

TEST_CASE("Grip: a recording plays as written, with a finding") {
    Scenario scenario = open_as("log.csv", hard_stop_csv());
    CHECK_THAT(findings_in(scenario), Catch::Matchers::IsEmpty());
    const Track recorded = *scenario.rollouts.back().find_track("lead");
    scenario.conditions.surface = RoadState::icy;
    const Scenario replayed = simulate(shipped_plugins(), scenario, {.seconds = 4, .planner = "careful"});
    CHECK(distance(replayed.rollouts.back().find_track("lead")->at(40)->position, recorded.at(40)->position) <
          1e-6);
    CHECK_THAT(findings_in(replayed), ContainsSubstring("lead accelerates at more than the road's grip"));
}

TEST_CASE("Grip: on ice, traffic stops for a light whenever it changes, and queues with longer gaps") {
    Scenario scenario = on_ice(crossroads(Control::traffic_light), {actor_at("first", {{-110, -1.75}}, 12),
                                                                    actor_at("second", {{-140, -1.75}}, 12)});
    const int green = GENERATE(1, 40, 60, 80, 100, 120);
    CAPTURE(green);
    scenario.signals = {{"2", {{Light::green, green}, {Light::amber, 30}, {Light::red, 600}}}};
    const Scenario driven = simulate(shipped_plugins(), scenario, {.seconds = 40});
    check_physics(driven);
    CHECK_THAT(findings_in(driven), Catch::Matchers::IsEmpty());
    const std::vector<Track>& tracks = driven.rollouts.back().tracks;
    CHECK(tracks[1].states.back().position.x > -30);
    CHECK(tracks[0].at(60)->position.x - tracks[1].at(60)->position.x > 2 * tracks[1].at(60)->speed + 4.6);
}

TEST_CASE("Grip: generated traffic on wet and icy roads keeps moving, and seldom has an accident") {
    const std::string surface = GENERATE("wet", "icy");
    int vehicles = 0, moving = 0;
    std::vector<std::string> accidents;
    for (const char* road :
         {"a busy crossroads with traffic lights", "a roundabout with moderate traffic",
          "a three-lane motorway with dense traffic", "a sharp bend with moderate traffic"}) {
        CAPTURE(surface, road);
        const Scenario scenario = generated(fmt::format("{}, {} road", road, surface), {.seconds = 30});
        check_physics(scenario);
        for (const Finding& finding : findings_of(scenario, scenario.rollouts.back()))
            accidents.push_back(describe(finding));
        for (const Track& track : scenario.rollouts.back().tracks) {
            if (!is_motor_vehicle(scenario.actor(track.actor).type)) continue;
            ++vehicles;
            moving += distance(track.states.front().position, track.states.back().position) > 20;
        }
    }
    CAPTURE(accidents);
    CHECK(std::ssize(accidents) <= vehicles / 50);
    CHECK(moving > vehicles / 2);
}

TEST_CASE("Rear axle: whoever drives a vehicle round a corner, it does not slide") {
    const ActorType type = GENERATE(ActorType::car, ActorType::bus, ActorType::bicycle);
    Scenario scenario{.road = fit_road(crossroads(Control::none)),
                      .actors = {actor_at("ego", {{-30, -1.75}}, 5, type)}};
    direct(scenario.story, scenario.actors[0].id,
           GENERATE(Direction(Sketch{{{-20, -1.75}, {-10, -1.75}, {-1.7, 1.7}, {1.75, 10}, {1.75, 20}}}),
                    Direction(Sentence{"turn right"})));
    const char* planner = last_direction<Sketch>(scenario.story, scenario.actors[0].id) ? "careful" : "";
    for (const char* driver : {"", planner}) {
        CAPTURE(type, driver);
        const Scenario driven = simulate(shipped_plugins(), scenario, {.seconds = 20, .planner = driver});
        check_physics(driven);
        CHECK(std::abs(driven.rollouts.back().tracks[0].states.back().heading) ==
              Approx(pi / 2).margin(0.15));
    }
}

TEST_CASE("Rear axle: a vehicle reverses round a corner without sliding") {
    const ActorType type = GENERATE(ActorType::car, ActorType::van, ActorType::truck, ActorType::bus);
    CAPTURE(type);
    Scenario scenario{.road = fit_road(straight_road(1, 200)),
                      .actors = {actor_at("ego", {{50, -20}, -pi / 2}, 0, type)}};
    direct(scenario.story, scenario.actors[0].id,
           Sketch{{{50, -20}, {50, -12}, {46.5, -3.5}, {38, 0}, {28, 0}}});
    const Scenario driven = simulate(shipped_plugins(), scenario, {.seconds = 19});
    check_physics(driven);
    CAPTURE(driven.rollouts.back().account.checks.at(0).measured);
    CHECK(is_met(driven, "sketch of ego"));
}

TEST_CASE("Rear axle: a bus without headings turns about it, and one whose headings slide gets a finding") {
    std::string bare = "time,id,type,x,y\n", sliding = "time,id,type,x,y,heading\n";
    Pose centre;
    for (int frame = 0; frame < 100; ++frame) {
        const std::string row =
            fmt::format("{},ego,bus,{},{}", time_of(frame), centre.position.x, centre.position.y);
        bare += row + "\n";
        sliding += fmt::format("{},{}\n", row, centre.heading);
        const double turn = frame >= 33 && frame < 59 ? 0.06 : 0;
        centre = centre * Pose{0.6 * direction_of(turn / 2), turn};
    }
    const Scenario derived = open_as("t.csv", bare);
    check_physics(derived);
    CHECK_THAT(findings_in(derived), Catch::Matchers::IsEmpty());
    CHECK_THAT(findings_in(open_as("t.csv", sliding)), ContainsSubstring("ego slides sideways"));
}

TEST_CASE("The account names who drove the ego, also in a file that an older version saved") {
    const auto said = [](const Scenario& scenario) {
        return fmt::format("{} {}", fmt::join(scenario.account.assumed, " "),
                           fmt::join(scenario.rollouts.back().account.assumed, " "));
    };
    const Scenario event = generated(GENERATE("R157 cut-in", "CCRs"));
    CHECK_THAT(said(event), ContainsSubstring("The ego moves exactly as asked"));
    Scenario planned = simulate(shipped_plugins(), event, {.planner = "careful"});
    CHECK_THAT(said(planned),
               ContainsSubstring("careful driver") && !ContainsSubstring("The ego moves exactly"));
    planned.account.assumed.emplace_back(
        "The ego moves exactly as asked until 4.6 s. From then on the traffic model drives it, and reacts.");
    CHECK_THAT(said(decode_scenario(encode_scenario(planned))),
               !ContainsSubstring("traffic model drives it"));
}
