#pragma once

#include "runtime/app/simulate.h"
#include "runtime/core/files.h"
#include "tests/plugins/story_scenes.h"

// Quick scenarios and a planner, for the tests of reviews.

namespace nearmiss::testing {

/// The ego keeps 15 m/s behind a car that starts 20 m ahead of it and keeps `lead_speed`. Within the 3 s that
/// it is simulated for, it runs into one that is slower than 8 m/s.
inline Scenario closing_in(PluginHost& host, double lead_speed,
                           SimulateOptions driver = {.planner = "none"}) {
    Scenario scenario{.road = road_from({{{{{0, 0}, {200, 0}}, 1, 1}}}),
                      .actors = {actor_at("ego", {{20, -1.75}}, 15)}};
    add_steady(scenario, "lead", {44.6, -1.75}, lead_speed);
    driver.seconds = 3;
    driver.has_fixed_length = true;
    return simulate(host, std::move(scenario), driver);
}

/// Writes a planner that holds the acceleration, and returns the options that let it drive.
inline SimulateOptions write_steady_planner(const std::filesystem::path& file, double acceleration,
                                            const std::string& comment = "") {
    write_file(file, fmt::format("# {}\nwhile read -r line; do echo '{{\"acceleration\": {}}}'; done\n",
                                 comment, acceleration));
    return {.planner = "process", .planner_command = "sh " + file.string()};
}

}  // namespace nearmiss::testing
