#include "runtime/sight/sensing.h"

#include <catch2/catch_all.hpp>

#include "runtime/scenario/equipment_settings.h"
#include "runtime/sim/actuator_response.h"
#include "runtime/sim/play_alone.h"
#include "runtime/sim/route_follower.h"
#include "tests/runtime/story_cases.h"

using namespace nearmiss;
using namespace nearmiss::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

/// By frame, what the standing ego perceives while the others go straight on. The first actor is the ego.
std::vector<std::vector<Percept>> perceived(const EgoEquipment& equipment, const std::vector<Actor>& actors,
                                            int frames, std::uint64_t seed = 1) {
    const Surroundings open_ground;
    Sensing sensing(open_ground, equipment, seed);
    std::vector<std::vector<Percept>> all;
    for (int frame = 0; frame < frames; ++frame) {
        FrameActors present;
        for (const Actor& actor : actors)
            present.add(actor, Track{.states = {actor.start}}.continued_to(frame));
        sensing.observe(frame, present, 0);
        all.push_back(sensing.others());
    }
    return all;
}

std::vector<std::string> first_ids(const EgoEquipment& equipment, const std::vector<Actor>& actors) {
    std::vector<std::string> ids;
    const auto frames = perceived(equipment, actors, 1);
    for (const Percept& percept : frames.front()) ids.push_back(percept.actor->id);
    return ids;
}

EgoEquipment with_sensors(std::vector<Sensor> sensors) {
    return {Perception::sensors, std::move(sensors)};
}

}  // namespace

TEST_CASE("Sensing: the driver sees all round, a sensor its field, and \"everything\" what is hidden") {
    using Ids = std::vector<std::string>;
    const std::vector actors{actor_at("ego", {}, 0),           actor_at("van", {{15, 0}}, 0, ActorType::van),
                             actor_at("hidden", {{30, 0}}, 0), actor_at("behind", {{-20, 0}}, 0),
                             actor_at("left", {{0, 30}}, 0),   actor_at("far", {{0, -180}}, 0)};
    CHECK(first_ids({}, actors) == Ids{"van", "behind", "left"});
    CHECK(first_ids({Perception::everything}, actors) == Ids{"van", "hidden", "behind", "left"});
    const Sensor front{.name = "front", .field_of_view = pi / 2};
    CHECK(first_ids(with_sensors({front}), actors) == Ids{"van"});
    CHECK(first_ids(with_sensors({front, front}), actors) == Ids{"van"});
    CHECK(first_ids(with_sensors({{.name = "mast", .height = 6, .field_of_view = pi / 2}}), actors) ==
          Ids{"van", "hidden"});
    CHECK(
        first_ids(with_sensors({{.name = "right", .mount = {{}, -pi / 2}, .field_of_view = 1, .range = 200}}),
                  actors) == Ids{"far"});
    CHECK(first_ids(with_sensors({{.name = "short", .range = 25}}), actors) == Ids{"van", "behind"});
}

TEST_CASE("Sensing: a delayed sensor reports where an actor was, from the first frame on") {
    const std::vector actors{actor_at("ego", {}, 0), actor_at("car", {{20, 0}}, 10)};
    const EgoEquipment slow = with_sensors({{.name = "slow", .delay = 0.3}});
    for (int frame = 0; const auto& percepts : perceived(slow, actors, 8)) {
        REQUIRE(percepts.size() == 1);
        CHECK(percepts[0].state.position.x == Approx(20 + 10 * (time_of(frame++) - 0.3)));
        CHECK(percepts[0].age == Approx(0.3));
    }
    const EgoEquipment two = with_sensors({slow.sensors[0], {.name = "quick", .range = 20, .delay = 0.01}});
    const auto frames = perceived(two, actors, 8);
    CHECK(frames.front().at(0).sensor->name == "quick");
    CHECK(frames.front().at(0).age == Approx(0.1));
    CHECK(frames.back().at(0).sensor->name == "slow");
}

TEST_CASE("Sensing: noise and dropouts have the size that was set, and follow the seed") {
    std::vector actors{actor_at("ego", {}, 0), actor_at("car", {{20, 0}}, 0)};
    const EgoEquipment noisy =
        with_sensors({{.name = "s", .position_noise = 0.5, .speed_noise = 2, .dropout = 0.25}});
    const auto states_of_car = [&](std::uint64_t seed) {
        std::vector<ActorState> states;
        for (const auto& percepts : perceived(noisy, actors, 2000, seed)) {
            if (!percepts.empty() && percepts[0].actor->id == "car") states.push_back(percepts[0].state);
        }
        return states;
    };
    const std::vector<ActorState> states = states_of_car(1);
    const auto count = static_cast<double>(states.size());
    CHECK(count == Approx(1500).margin(60));
    double across = 0, speeds = 0;
    for (const ActorState& state : states) {
        across += state.position.y * state.position.y;
        speeds += state.speed * state.speed;
    }
    CHECK(std::sqrt(across / count) == Approx(0.5).epsilon(0.06));
    CHECK(std::sqrt(speeds / count) == Approx(2).epsilon(0.06));
    CHECK(states_of_car(2) != states);
    actors.push_back(actor_at("other", {{-20, 0}}, 0));
    CHECK(states_of_car(1) == states);
}

TEST_CASE("Actuators: a delay costs exactly its time, and a limit bounds the jerk") {
    for (const double delay : {0.0, 0.05, 0.3, 0.47}) {
        ActuatorResponse response({.delay = delay});
        double lost = 0;
        for (int frame = 0; frame < 10; ++frame) lost -= response.respond({-8}).acceleration * frame_seconds;
        CHECK(lost == Approx(8 * (1 - delay)));
    }
    ActuatorResponse limited({.max_jerk = 20});
    for (const double expected : {-2, -4, -6, -7, -7})
        CHECK(limited.respond({-7}).acceleration == Approx(expected));
    CHECK(limited.respond({3}).acceleration == Approx(-5));
}

TEST_CASE("Actuators: the wheels turn no faster than their limit, also on the way back to the route") {
    const Actor car = actor_at("ego", {}, 8);
    const double rate = 10 * pi / 180, wheelbase = 0.6 * car.size.length;
    const auto fastest_steering = [&](std::optional<double> limit) {
        RouteFollower follower(Polyline({{0, 0}, {400, 0}}), car, 1, limit);
        ActorState state = car.start;
        double angle = 0, fastest = 0;
        for (int frame = 0; frame < 200; ++frame) {
            const ActorState next = follower.next(state, 0, frame < 6 ? std::optional(0.05) : std::nullopt);
            // The wheel angle of the kinematic bicycle that turns so much.
            const double now = std::atan(wheelbase * (next.heading - state.heading) / (8 * frame_seconds));
            fastest = std::max(fastest, std::abs(now - std::exchange(angle, now)) / frame_seconds);
            state = next;
        }
        CHECK(state.position.y == Approx(0).margin(0.05));
        return fastest;
    };
    CHECK(fastest_steering(rate) == Approx(rate).epsilon(0.05));
    CHECK(fastest_steering({}) > 3 * rate);
}

TEST_CASE("Equipment: settings are taken in their own units, and bad ones change nothing") {
    Scenario scenario;
    set_equipment(scenario, "sensor.front", "Radar");
    set_equipment(scenario, "sensor.front.field_of_view", "60");
    set_equipment(scenario, "sensor.front.dropout", "5");
    set_equipment(scenario, "ego.max_steering_rate", "180");
    const EgoEquipment set = scenario.ego_equipment;
    CHECK(set.perception == Perception::sensors);
    CHECK(set.sensors.at(0).field_of_view == Approx(pi / 3));
    CHECK(set.sensors.at(0).dropout == Approx(0.05));
    CHECK(set.actuators.max_steering_rate == Approx(pi));
    CHECK(equipment_setting(set, "sensor.front.field_of_view")->value == "60");
    CHECK_FALSE(equipment_setting(set, "ego.speed"));

    CHECK_THROWS_WITH(set_equipment(scenario, "sensor.frnot.range", "9"),
                      ContainsSubstring("no sensor called"));
    CHECK_THROWS_WITH(set_equipment(scenario, "sensor.front.reach", "9"), ContainsSubstring("range"));
    CHECK_THROWS_WITH(set_equipment(scenario, "sensor.front.delay", "-1"),
                      ContainsSubstring("from 0 to 5 s"));
    CHECK_THROWS_WITH(set_equipment(scenario, "ego.actuator_delay", "none"),
                      ContainsSubstring("not a number"));
    CHECK_THROWS_WITH(set_equipment(scenario, "ego.perception", "all"), ContainsSubstring("everything"));
    CHECK(scenario.ego_equipment == set);

    set_equipment(scenario, "sensor.front", "none");
    set_equipment(scenario, "ego.max_steering_rate", "none");
    CHECK(scenario.ego_equipment == EgoEquipment());
    CHECK_THROWS_WITH(set_equipment(scenario, "ego.perception", "sensors"), ContainsSubstring("has none"));
    scenario.ego_equipment.actuators.delay = NAN;
    CHECK_THROWS(validate(scenario));
}

TEST_CASE("Story: an event can wait until one actor sees another, or no longer does") {
    Scenario scenario =
        on_straight_road({actor_at("ego", {{0, right_lane}}, 10),
                          actor_at("walker", {{60, right_lane - 10}}, 0, ActorType::pedestrian),
                          actor_at("van", {{100, right_lane - 5}}, 0, ActorType::van)});
    const auto event = [](const char* name, const char* state, const char* edge) {
        return Event{
            name,
            {"van"},
            when({"visible", {{"actor", "ego"}, {"other", "walker"}, {"state", state}, {"edge", edge}}}),
            {{"lamp"}}};
    };
    scenario.story.events = {event("seen", "sees", "none"), event("lost", "does not see", "rising")};
    const auto starts = [&](std::size_t index) {
        validate(scenario);
        return play_alone(scenario, {20, true}).events.at(index).starts;
    };
    CHECK(starts(0) == std::vector{0});
    // The line from the walker past the wall's end meets the ego's lane at x = 40.
    scenario.road.scenery = {usual_scenery(SceneryKind::wall, {{-50, right_lane - 5}, {50, right_lane - 5}})};
    scenario.road.scenery[0].id = "wall";
    CHECK(starts(0).at(0) == Approx(40).margin(1));
    // The van, which the condition does not name, comes between them at x = 140.
    CHECK(starts(1).at(0) == Approx(130).margin(10));
}
