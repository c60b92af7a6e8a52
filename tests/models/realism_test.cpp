#include "models/traffic/evaluation/realism.h"

#include <catch2/catch_all.hpp>

#include "models/traffic/evaluation/scores.h"
#include "tests/support/lanes.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using namespace nearmiss::traffic;
using Catch::Approx;

namespace {

Rollout at_constant(double speed, double braking = 0) {
    Track track{"car"};
    for (int frame = 0; frame <= 80; ++frame) {
        const double time = braking > 0 ? std::min(time_of(frame), speed / braking) : time_of(frame);
        track.states.push_back(
            {{10 + speed * time - braking * time * time / 2, 0}, 0, 0, speed - braking * time});
    }
    return {81, false, {track}};
}

}  // namespace

TEST_CASE("Realism, displacement and the PDM score match values worked by hand") {
    const Recording recording{std::make_shared<RoadMap>(straight_road(1, 400))};
    const Trial trial{&recording, {{actor_at("car", {{10, 0}}, 11)}, at_constant(11)}};
    // One rollout gives 15 values of a feature, which all fall in one bin. Each bin starts with 0.1.
    const double others = 0.15 * 15.1 / 16.1 + 0.3 * 15.1 / 16 + 0.5 * 1.001 / 1.002;
    const auto realism = [&](const Rollout& rollout) {
        return realism_of(trial, {&rollout, 1}, std::array{0});
    };
    CHECK(realism(at_constant(11)) == Approx(others + 0.05 * 15.1 / 16));
    CHECK(realism(at_constant(6)) == Approx(others + 0.05 * 0.1 / 16));

    CHECK(displacement(at_constant(6).tracks[0], at_constant(11).tracks[0]) == Approx(5 * 4.05));
    CHECK(pdm_score(trial, at_constant(11), 0, 88) == Approx(100));
    CHECK(pdm_score(trial, at_constant(10, 5), 0, 20) == Approx(100 * (5 * 0.5 + 5) / 12));
}
