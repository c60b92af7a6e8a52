#include "tests/loop/cases.h"

#include <catch2/catch_test_macros.hpp>

#include "runtime/core/locations.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"
#include "tests/support/lanes.h"

namespace nearmiss::traffic {
namespace {

LaneGraph lanes_at(double origin) {
    LaneGraph graph = testing::crossroads(Control::traffic_light);
    testing::add_lane(graph, {{-150, -5}, {-12, -5}}, LaneType::sidewalk);
    for (GraphLane& lane : graph.lanes) {
        std::vector<Vec2> points = lane.centre.points();
        for (Vec2& point : points) point = point + Vec2{origin, origin};
        lane.centre = Polyline(std::move(points));
    }
    return graph;
}

Direction swerve_of(const Actor& actor, int kind) {
    Track swerve;
    for (int frame = 0; frame <= behaviour_frames; ++frame)
        swerve.states.push_back(
            {actor.start.pose() * Vec2{actor.start.speed * time_of(frame), std::min(0.05 * frame, 1.5)}, 0,
             actor.start.heading, actor.start.speed});
    if (kind == 0) return Sketch{{swerve.at(10)->position, swerve.at(30)->position}};
    if (kind == 1) return behaviour_of(swerve, 0);
    return manoeuvre_of(swerve.between(0, 17).states);
}

Actor actor_for(const LaneGraph& graph, int index, Story& story, Random& random) {
    constexpr double spacing = 15;
    const int lane = index % 8, place = index / 8;
    const Polyline& line = graph.lanes[lane].centre;
    const double s = 6 + spacing * place + random.uniform(0, 2);
    Actor actor = testing::actor_at(index == 0 ? std::string(ego_id) : fmt::format("a{}", index),
                                    line.pose_at(lane % 2 == 0 ? line.length() - 2 - s : line.length() - s),
                                    random.uniform(3, 7));
    if (index % 11 == 5)
        actor = testing::actor_at(actor.id, graph.lanes.back().centre.pose_at(2 * index), 1.3,
                                  ActorType::pedestrian);
    if (index % 11 == 6) actor = testing::actor_at(actor.id, actor.start.pose() * Pose{{0, -1.4}}, 0);
    if (index % 11 == 3) actor.first_frame = random.integer(1, 9);
    if (index % 2 == 0 && index % 11 < 5 && index > 0) {
        const int kind = random.integer(0, 2), frame = random.integer(0, 7);
        direct(story, actor.id, swerve_of(actor, kind), frame);
        // Some get a second one, which cuts the first short.
        if (index % 4 == 0) direct(story, actor.id, swerve_of(actor, (kind + 1) % 3), frame + 2);
    }
    return actor;
}

}  // namespace

Batch batch_of(const Case& sizes) {
    const LaneGraph graph = lanes_at(sizes.origin);
    Batch batch{std::make_shared<RoadMap>(graph)};
    Random random = Random(1).keyed(sizes.name);
    for (int run = 0; run < sizes.runs; ++run) {
        std::vector<Actor> actors;
        Story story;
        for (int index = 0; index < sizes.actors - (run % 3 == 2); ++index)
            actors.push_back(actor_for(graph, index, story, random));
        batch.add(actors,
                  {{"0", {{Light::red, 25}, {Light::green, 50}}},
                   {"2", {{Light::green, 10 + run}, {Light::red, 50}}}},
                  random.next(), std::move(story));
    }
    return batch;
}

const Policy& tuned_policy(BackboneKind backbone) {
    const auto load = [](BackboneKind kind) {
        return load_policy(weights_folder(), kind, {Modality::sketch, Modality::behaviour},
                           kernels::Precision::full);
    };
    static const std::array policies{load(BackboneKind::smart), load(BackboneKind::vbd)};
    return policies[static_cast<std::size_t>(backbone)];
}

Driven driven(const Batch& batch, int frames, const Policy& policy, DrivingOptions options) {
    const TrafficDriving driving(batch, policy, options);
    Stepper stepper(batch, driving);
    stepper.run({time_of(frames), true});
    return {stepper.rollouts(), {stepper.closest().begin(), stepper.closest().end()}};
}

void check_alike(const Driven& actual, const Driven& expected) {
    REQUIRE(actual.rollouts.size() == expected.rollouts.size());
    int tracks = 0, parted = 0, events = 0, other_events = 0;
    for (std::size_t run = 0; run < expected.rollouts.size(); ++run) {
        REQUIRE(actual.rollouts[run].tracks.size() == expected.rollouts[run].tracks.size());
        for (std::size_t index = 0; const EventRecord& record : expected.rollouts[run].events) {
            ++events;
            other_events += actual.rollouts[run].events.at(index++) != record;
        }
        for (const Track& track : expected.rollouts[run].tracks) {
            const Track& own = *actual.rollouts[run].find_track(track.actor);
            ++tracks;
            parted +=
                own.driver != track.driver ||
                !std::ranges::equal(own.states, track.states, [](const ActorState& a, const ActorState& b) {
                    return distance(a.position, b.position) < 0.01;
                });
        }
    }
    CHECK(parted <= tracks / 30);
    CHECK(other_events <= events / 30);
}

}  // namespace nearmiss::traffic
