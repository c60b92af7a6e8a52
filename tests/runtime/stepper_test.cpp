#include "runtime/sim/stepper.h"

#include <catch2/catch_all.hpp>

#include "runtime/metrics/findings.h"
#include "runtime/metrics/sketch_error.h"
#include "tests/support/lanes.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Matchers::WithinAbs;

namespace {

class Coasting : public Driving {
public:
    void advance(Frame& frame) const override {
        for (ActorState& state : frame.states)
            state.position = state.pose() * Vec2{state.speed * frame_seconds, 0};
    }
    std::string driver_of(int, const Frame&) const override { return "coasting"; }
    void explain(const Run&, const Frame&, Rollout&) const override {}
};

Batch batch_of(LaneGraph graph, const std::vector<Actor>& actors) {
    Batch batch{std::make_shared<RoadMap>(std::move(graph))};
    batch.add(actors, {}, 1);
    return batch;
}

Rollout coasted(const Batch& batch, int frames) {
    const Coasting driving;
    Stepper stepper(batch, driving);
    stepper.run_to(frames);
    return stepper.rollouts().front();
}

Track track_along_x(double speed) {
    return coasted(batch_of({}, {actor_at("a", {}, speed)}), 50).tracks.front();
}

}  // namespace

TEST_CASE("Actors appear at their first frame and leave only at the edge of the map") {
    const double speed = GENERATE(10.0, 60.0);
    std::vector actors{actor_at("leaves", {{80.5, 0}}, speed), actor_at("late", {{5, 0}}, 1),
                       actor_at("strays", {{50, 0}, pi / 2}, speed)};
    actors[1].first_frame = 20;
    const Rollout rollout = coasted(batch_of(straight_road(1, 100), actors), 50);
    CHECK_THAT(rollout.tracks[0].states.back().position.x, WithinAbs(100, speed * frame_seconds));
    CHECK(rollout.tracks[1].first_frame == 20);
    CHECK(rollout.tracks[1].states.front() == actors[1].start);
    CHECK(rollout.tracks[2].end_frame() == 51);
}

TEST_CASE("Actors keep to their own level, and a bridge is no contact") {
    LaneGraph graph = straight_road(1, 100);
    GraphLane& ramp = graph.lanes[add_lane(graph, {{50, -50}, {50, 50}})];
    for (std::size_t i = 0; i < ramp.z.size(); ++i) ramp.z[i] = 0.1 * ramp.centre.stations()[i];
    const Batch batch =
        batch_of(graph, {actor_at("below", {{10, 0}}, 10), actor_at("above", {{50, -40}, pi / 2}, 10)});
    const Rollout rollout = coasted(batch, 60);
    CHECK(rollout.tracks[0].at(40)->z == 0);
    CHECK_THAT(rollout.tracks[1].at(40)->z, WithinAbs(5, 1e-6));
    CHECK(accidents_of(*batch.map, batch.actors, rollout).empty());
}

TEST_CASE("Findings give the first frame of a contact and of leaving the road") {
    const Batch batch = batch_of(
        straight_road(1, 100), {actor_at("runs", {{10, 0}}, 10), actor_at("stands", {{40, 0}}, 0),
                                actor_at("strays", {{70, 0}, pi / 2}, 5), actor_at("leaves", {{90, 0}}, 10)});
    const auto findings = accidents_of(*batch.map, batch.actors, coasted(batch, 50));
    REQUIRE(findings.size() == 2);
    // The lane's edge is 1.75 m away at 0.5 m a frame, and the bumpers are 25.4 m apart at 1 m a frame.
    CHECK(std::tie(findings[0].kind, findings[0].frame, findings[0].actor) ==
          std::tuple(FindingKind::off_road, 4, "strays"));
    CHECK(std::tie(findings[1].kind, findings[1].frame, findings[1].actor, findings[1].other) ==
          std::tuple(FindingKind::contact, 26, "runs", "stands"));
}

TEST_CASE("A timed point is measured at its time, and an untimed one to the path") {
    const Track track = track_along_x(10);
    const SketchError timed = sketch_error({{{10, 1}, {22.5, 0}, {90, 0}}, {1, 2.55, 9}}, track);
    CHECK(timed.points == 2);
    CHECK_THAT(timed.mean, WithinAbs(2, 1e-9));
    CHECK_THAT(timed.worst, WithinAbs(3, 1e-9));

    const SketchError untimed = sketch_error({{{-20, 0}, {10, 1}, {30, -2}, {90, 0}}}, track);
    CHECK(untimed.points == 2);
    CHECK_THAT(untimed.mean, WithinAbs(1.5, 1e-9));
}

TEST_CASE("Standing still does not count as following a sketch") {
    const SketchError error = sketch_error({{{10, 0}, {20, 0}, {30, 0}}}, track_along_x(0));
    CHECK((error.points == 0 || error.mean > sketch_tolerance));
}
