#include "runtime/scenario/story/directions.h"

#include <catch2/catch_all.hpp>

#include "models/traffic/behaviour/retrieval.h"
#include "models/traffic/sentence/sentence_reader.h"
#include "runtime/scenario/behaviour.h"
#include "tests/models/traffic_scene.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using namespace nearmiss::traffic;
using Catch::Approx;

namespace {

/// The first actor is told `intent`, on each backbone in turn.
Rollout told(Scene scene, const Intent& intent, double seconds = 12, int frame = 0) {
    Policy policy = shipped(GENERATE(BackboneKind::smart, BackboneKind::vbd));
    policy.read = [&](const std::string&) { return intent; };
    direct(scene.story, scene.actors[0].id, Sentence{"as told"}, frame);
    return scene.driven(seconds, policy);
}

bool all_met(const Rollout& rollout) {
    return !rollout.account.checks.empty() && std::ranges::all_of(rollout.account.checks, &Check::met);
}

Scene approaching(LaneGraph lanes, double from = -45) {
    return {std::move(lanes), {actor_at("car", {{from, -lane_width / 2}}, 8)}};
}

}  // namespace

TEST_CASE("A sentence picks the way at a crossroads and at a roundabout") {
    const auto [way, heading] =
        GENERATE(std::pair(Way::left, pi / 2), std::pair(Way::right, -pi / 2), std::pair(Way::straight, 0.0));
    const bool ring = GENERATE(false, true);
    CAPTURE(way, ring);
    const Rollout rollout = told(approaching(ring ? roundabout() : crossroads(Control::none)), {{way}}, 22);
    CHECK(heading_of(rollout.tracks[0].states.back().position) == Approx(heading).margin(0.2));
    CHECK(all_met(rollout));
}

TEST_CASE("Two steps come in their order, from the time that is given") {
    Scene scene{straight_road(3, 600),
                {actor_at("car", {{30, lane_width}}, 15), actor_at("ego", {{5, 0}}, 13)}};
    const Rollout rollout = told(scene, {{Way::other_lane}, {.pace = Pace::hard_stop}}, 14, 20);
    const Track& track = rollout.tracks[0];
    CHECK(track.at(20)->position.y == Approx(lane_width).margin(0.4));
    CHECK(track.at(58)->speed > 10);
    CHECK(track.states.back().position.y == Approx(0).margin(0.6));
    CHECK(track.states.back().speed == 0);
    CHECK(all_met(rollout));
}

TEST_CASE("On request a car runs a red light, drives the wrong way, or reverses") {
    Scene scene = approaching(crossroads(Control::traffic_light));
    scene.signals = {{"2", {{Light::red, 1000}}}};
    SECTION("red") {
        CHECK(told(scene, {{.pace = Pace::run_red}}).tracks[0].states.back().position.x > 15);
    }
    SECTION("wrong way") {
        const Track track = told(approaching(scene.lanes, -140), {{Way::wrong_way}}, 8).tracks[0];
        CHECK(track.states.back().position.y == Approx(lane_width / 2).margin(0.6));
        CHECK(track.states.back().position.x > -100);
    }
    SECTION("reverse") {
        const Track track = told(scene, {{.pace = Pace::reverse}}, 8).tracks[0];
        CHECK(std::ranges::min(track.states, {}, &ActorState::speed).speed < -1.5);
        CHECK(std::abs(track.states.back().heading) < 0.1);
    }
}

TEST_CASE("What the road does not allow is reported as not met") {
    const Rollout rollout =
        told({straight_road(1, 400), {actor_at("car", {{10, 0}}, 10)}}, {{Way::lane_left, Pace::slower}});
    REQUIRE(rollout.account.checks.size() == 2);
    CHECK_FALSE(rollout.account.checks[0].met);
    CHECK(rollout.account.checks[1].met);
}

TEST_CASE("Undirected actors bypass the adapters exactly") {
    const BackboneKind backbone = GENERATE(BackboneKind::smart, BackboneKind::vbd);
    Random random(5);
    Observations rows{std::vector<float>(4 * own_width),
                      std::vector<float>(4 * others_seen * other_width),
                      {0.3F, 0.5F, 0.6F, 0.7F}};
    for (float& value : rows.own) value = static_cast<float>(random.normal(0, 0.3));
    const std::vector<Prediction> plain = shipped(backbone).predict(rows);
    for (int modality = 0; modality < modality_count; ++modality)
        rows.directed[modality] = {{modality}, std::vector<float>(direction_width, 0.5F)};
    const std::vector<Prediction> directed = shipped(backbone).predict(rows);
    for (int row = 0; row < 4; ++row)
        CHECK((directed[row].tokens[0].acceleration == plain[row].tokens[0].acceleration) == (row == 3));
    CHECK(directed[3].lane_changes == plain[3].lane_changes);
}

TEST_CASE("A behaviour is repeated from wherever the actor is when it starts") {
    Track lender{"lender"};
    for (int frame = 0; frame <= behaviour_frames; ++frame) {
        const double time = time_of(frame);
        lender.states.push_back(
            {{12 * time - 0.5 * time * time, lane_width * (1 - std::cos(pi * std::min(time / 4, 1.0))) / 2}});
    }
    Scene scene{straight_road(2, 600), {actor_at("car", {{10, 0}}, 12)}};
    direct(scene.story, scene.actors[0].id, behaviour_of(lender, 0), 13);
    const Track track = scene.driven(10, shipped(GENERATE(BackboneKind::smart, BackboneKind::vbd))).tracks[0];
    for (const int frame : {30, 50, 80})
        CHECK(distance(track.at(13 + frame)->position, track.at(13)->pose() * lender.at(frame)->position) <
              0.8);
}

TEST_CASE("Alternatives differ and stay on the road, and the library warns of what does not fit") {
    const Retrieval retrieval(weights_folder());
    const Scene scene{straight_road(2, 600), {actor_at("car", {{20, 0}}, 12)}};
    const RoadMap map(scene.lanes);
    const Rollout otherwise = scene.driven(8);
    const Offers offers = retrieval.offers({map, scene.actors, {}, otherwise, scene.actors[0]}, 1);
    CHECK(offers.alternatives.size() > 2);
    std::set<std::string> names;
    for (const Offer& offer : offers.alternatives) {
        CHECK(names.insert(offer.behaviour.name).second);
        Scene tried = scene;
        direct(tried.story, tried.actors[0].id, offer.behaviour);
        CHECK(tried.findings(tried.driven(8)).empty());
    }
    const auto fits = [&](std::string_view key) {
        const auto found = std::ranges::find(offers.library, key, &Offer::key);
        REQUIRE(found != offers.library.end());
        return found->misfit.empty();
    };
    CHECK(fits("lane-left"));
    CHECK_FALSE(fits("lane-right"));
    CHECK_FALSE(fits("left"));
    CHECK(offers.sampled.behaviour !=
          retrieval.offers({map, scene.actors, {}, otherwise, scene.actors[0]}, 2).sampled.behaviour);
}

TEST_CASE("The reader tells order, sides and negation apart, and what it cannot do") {
    const auto read = load_sentence_reader(weights_folder(), Device::cpu, {}).read;
    CHECK(read("The truck cuts in from the right, then brakes hard.") ==
          Intent{{Way::lane_left}, {.pace = Pace::hard_stop}});
    CHECK(read("turn right after slowing down") == Intent{{.pace = Pace::slower}, {Way::right}});
    CHECK(read("it does not stop at the red light") == Intent{{.pace = Pace::run_red}});
    CHECK(read("speed up to 80 km/h").has_numbers);
    CHECK(read("it recites a poem") == Intent{.has_more = true});
}
