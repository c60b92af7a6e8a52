#include <catch2/catch_all.hpp>

#include "runtime/metrics/findings.h"
#include "runtime/road/fit/fit_road.h"
#include "tests/support/lanes.h"

using namespace nearmiss;
using namespace nearmiss::testing;

namespace {

using Found = std::vector<std::pair<FindingKind, int>>;

/// The findings of one car that is at `pose_at(time)` for five seconds.
Found found_for(Scenario scenario, const std::function<Pose(double)>& pose_at) {
    Track track{"ego"};
    for (int frame = 0; frame <= 50; ++frame) {
        const Pose pose = pose_at(time_of(frame));
        const Vec2 step = inverse(pose) * pose_at(time_of(frame) + 0.01).position;
        const double speed = std::copysign(norm(step), step.x) / 0.01;
        track.states.push_back({pose.position, 0, pose.heading, speed});
    }
    scenario.actors = {actor_at("ego", pose_at(0), 0)};
    Found found;
    for (const Finding& finding : findings_of(scenario, {51, false, {track}}))
        found.emplace_back(finding.kind, finding.frame);
    return found;
}

}  // namespace

TEST_CASE("Findings: the wrong way, sliding and braking above 1 g are each found, and nothing else") {
    const Scenario road{.road = fit_road(straight_road(2, 400))};
    CHECK(found_for(road, [](double t) { return Pose{{100 + 10 * t, 0}}; }).empty());
    CHECK(found_for(road, [](double t) { return Pose{{100 - 10 * t, 0}, pi}; }) ==
          Found{{FindingKind::wrong_way, 0}});
    CHECK(found_for(road, [](double t) { return Pose{{100 + 10 * t, 0}, t < 2.05 ? 0 : 0.6}; }) ==
          Found{{FindingKind::side_slip, 21}});
    CHECK(found_for(road, [](double t) { return Pose{{100 - 2.5 * t, 0}}; }) ==
          Found{{FindingKind::wrong_way, 0}});
    CHECK(found_for(road, [](double t) { return Pose{{100 - 1.5 * t, 0}}; }).empty());
    const auto braking = [](double rate) {
        return [=](double t) { return Pose{{20 + 60 * t - rate * t * t / 2, 0}}; };
    };
    CHECK(found_for(road, braking(9.6)).empty());
    CHECK(found_for(road, braking(10)) == Found{{FindingKind::impossible_acceleration, 5}});
}

TEST_CASE("Findings: a light is run only if it is red as the front passes its line") {
    const LaneGraph lanes = crossroads(Control::traffic_light);
    const Pose line = lanes.lanes[0].centre.pose_at(lanes.lanes[0].stop_line->s);
    // The front is 2.3 m ahead of the centre, so it is half a metre past the line at 2.05 s.
    const auto approach = [&](double t) { return line * Pose{{10 * (t - 2.05) - 1.8, 0}}; };
    const auto turning_red_at = [&](int frame) {
        return Scenario{.road = fit_road(lanes),
                        .signals = {{"0", {{Light::amber, frame}, {Light::red, 100}}}}};
    };
    CHECK(found_for(turning_red_at(15), approach) == Found{{FindingKind::red_light, 21}});
    CHECK(found_for(turning_red_at(25), approach).empty());
    for (const double aside : {1.9, 3.5}) {
        const Found found =
            found_for(turning_red_at(15), [&](double t) { return approach(t) * Pose{{0, aside}}; });
        CHECK(std::ranges::count(found, std::pair{FindingKind::red_light, 21}) == 1);
    }
}

TEST_CASE("The sun rises in the east at six, and stands 45° high in the south at noon") {
    CHECK(sun_at(6 * 60).azimuth == Catch::Approx(pi / 2));
    CHECK(sun_at(6 * 60).elevation == Catch::Approx(0).margin(1e-9));
    CHECK(sun_at(12 * 60).azimuth == Catch::Approx(pi));
    CHECK(sun_at(12 * 60).elevation == Catch::Approx(pi / 4));
}
