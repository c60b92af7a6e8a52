#pragma once

#include <fmt/format.h>

#include "runtime/extension/simulate_options.h"
#include "runtime/road/drawn/drawn_roads.h"
#include "runtime/scenario/scenario.h"
#include "tests/support/lanes.h"

// A hand-built story, and planners, for the tests of criteria and parameters.

namespace nearmiss::testing {

/// Two lanes eastwards for 2 km. The ego is at x = 20 in the left one, at 15 m/s.
inline Scenario ego_alone() {
    return {.road = road_from({{{{{0, 0}, {2000, 0}}, 2, 1}}}),
            .actors = {actor_at("ego", {{20, -1.75}}, 15)}};
}

/// Adds a car that keeps its speed and its lane.
inline void add_steady(Scenario& scenario, const std::string& id, Vec2 place, double speed) {
    scenario.actors.push_back(actor_at(id, {place}, speed));
    scenario.story.initial.push_back({.actors = {id}, .actions = {{"keep"}}});
}

inline Trigger at_time(double seconds) {
    return {{{"time", {{"rule", "at least"}, {"value", fmt::to_string(seconds)}}}}};
}

/// "lead" is 60 m ahead at 10 m/s, and brakes at `$rate` to a stop when the ego is within `$gap`.
inline Scenario lead_brakes() {
    Scenario scenario = ego_alone();
    add_steady(scenario, "lead", {84.6, -1.75}, 10);
    scenario.story.parameters = {{"gap", "30", "m", 10, 50}, {"rate", "4", "m/s²"}};
    scenario.story.events = {
        {.name = "braking",
         .actors = {"lead"},
         .trigger = {{{"distance", {{"actor", "ego"}, {"other", "lead"}, {"value", "$gap"}}}}},
         .actions = {{"speed", {{"speed", "0"}, {"rate", "$rate"}}}}}};
    return scenario;
}

/// A planner that changes its speed at that rate for so many frames, and then keeps it.
inline SimulateOptions changing_speed(double acceleration, int frames) {
    return {.planner = "process",
            .planner_command =
                fmt::format(R"(for _ in $(seq {}); do read -r line; echo '{{"acceleration": {}}}'; done; )"
                            R"(while read -r line; do echo '{{"acceleration": 0}}'; done)",
                            frames, acceleration)};
}

}  // namespace nearmiss::testing
