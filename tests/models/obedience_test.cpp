#include <catch2/catch_all.hpp>

#include "runtime/metrics/direction_checks.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"
#include "tests/models/traffic_scene.h"

// A directed actor does what it is told and nothing else, one direction after another.

using namespace nearmiss;
using namespace nearmiss::testing;
using namespace nearmiss::traffic;

namespace {

/// Its sentences are the names of a pace.
Policy reading_paces(BackboneKind backbone = BackboneKind::smart) {
    Policy policy = shipped(backbone);
    policy.read = [](const std::string& text) {
        return Intent{{.pace = from_name<Pace>(text).value_or(Pace::unsaid)}};
    };
    return policy;
}

double widest_offset(const Track& track) {
    return std::ranges::max(track.states | std::views::transform([](const ActorState& state) {
                                return std::abs(state.position.y);
                            }));
}

}  // namespace

TEST_CASE("A sentence that names no way keeps its actor in the middle of its lane, whatever stands there") {
    const Step step =
        GENERATE(Step{Way::straight}, Step{.pace = Pace::steady}, Step{.pace = Pace::faster},
                 Step{.pace = Pace::slower}, Step{.pace = Pace::stop}, Step{.pace = Pace::hard_stop});
    Policy policy = shipped(GENERATE(BackboneKind::smart, BackboneKind::vbd));
    policy.read = [&](const std::string&) { return Intent{step}; };
    Random random(7);
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const double speed = random.uniform(10, 28);
        const Vec2 place{10 + random.uniform(1, 3) * speed, random.uniform(-1.6, 1.6)};
        CAPTURE(step.way, step.pace, speed, place.x, place.y);
        const Scene scene{
            straight_road(2, 600),
            {actor_at("car", {{10, 0}}, speed), actor_at("hazard", {place}, 0, ActorType::object)},
            {},
            seed,
            {.events = {direction_event("car", Sentence{"as told"})}}};
        const Track track = scene.driven(4, policy).tracks.front();
        CHECK(widest_offset(track) < 0.3);

        const auto [least, most] = std::ranges::minmax(track.states, {}, &ActorState::speed);
        if (step.pace == Pace::steady) CHECK(least.speed > speed - 1);
        if (step.pace == Pace::faster) CHECK(most.speed >= speed);
        if (step.pace == Pace::faster && most.speed < speed + 2) CHECK(least.speed >= speed);
        if (is_stop(step.pace)) CHECK(most.speed <= speed);
    }
}

TEST_CASE("Directions follow each other without a gap, and each gets its checks") {
    Scene scene{straight_road(2, 800), {actor_at("car", {{10, 0}}, 10)}};
    Track exact;
    for (int frame = 0; frame <= 10; ++frame) exact.states.push_back({{10.0 + frame, 0}, 0, 0, 10});
    const auto after = [&](Direction direction) {
        Event event = direction_event("car", std::move(direction));
        event.trigger = {{{"event", {{"event", scene.story.events.back().name}}}}};
        scene.story.events.push_back(std::move(event));
    };
    direct(scene.story, "car", manoeuvre_of(exact.states));
    after(Sketch{{{20, 0}, {40, 1.75}, {60, 3.5}, {70, 3.5}}, {1, 3, 5, 6}});
    after(Sentence{"steady"});
    direct(scene.story, "car", Sentence{"hard_stop"}, 90);

    const Rollout rollout = scene.driven(13, reading_paces());
    CHECK(rollout.tracks[0].driver ==
          "exact manoeuvre until 1.0 s, then sketch adapter until 6.0 s, then sentence adapter");
    std::vector<std::vector<int>> starts;
    for (const EventRecord& record : rollout.events) starts.push_back(record.starts);
    CHECK(starts == std::vector<std::vector<int>>{{0}, {10}, {60}, {90}});
    CHECK(rollout.tracks[0].at(90)->speed > 9);
    CHECK(rollout.tracks[0].states.back().speed == 0);

    std::vector<Check> checks = direction_checks(scene.story, rollout);
    std::ranges::copy(rollout.account.checks, std::back_inserter(checks));
    REQUIRE(checks.size() == 3);
    CHECK(checks[1].asked == "keeps its speed");
    CHECK(checks[2].asked == "brakes hard");
    CHECK(std::ranges::all_of(checks, &Check::met));
}

TEST_CASE("A direction that is replaced before it is done is not met") {
    Scene scene{straight_road(2, 800), {actor_at("car", {{10, 0}}, 25)}};
    direct(scene.story, "car", Sentence{"stop"});
    direct(scene.story, "car", Sentence{"hard_stop"}, 5);
    scene.story.events.insert(scene.story.events.begin(), direction_event("car", Sketch{{{50, 0}, {90, 0}}}));
    const Rollout rollout = scene.driven(8, reading_paces());
    REQUIRE(rollout.account.checks.size() == 2);
    CHECK_FALSE(rollout.account.checks[0].met);
    CHECK(rollout.account.checks[1].met);
    CHECK_FALSE(direction_checks(scene.story, rollout).at(0).met);
}

TEST_CASE("The traffic sees a light that is switched during the rollout") {
    const Scene scene{crossroads(Control::traffic_light),
                      {actor_at("car", {{-70, -lane_width / 2}}, 10)},
                      {{"2", {{Light::green, 1000}}}}};
    const Batch batch = scene.batch();
    const TrafficDriving driving(batch, shipped());
    Stepper stepper(batch, driving);
    stepper.run_to(10);
    Frame switched = stepper.frame();
    stepper.run_to(100);
    CHECK(stepper.frame().states[0].position.x > -10);

    switched.signals = {
        std::make_shared<const std::vector<SignalProgram>>(1, SignalProgram{"2", {{Light::red, 1000}}})};
    stepper.resume(switched);
    stepper.run_to(100);
    CHECK(stepper.frame().states[0].position.x < -12);
}
