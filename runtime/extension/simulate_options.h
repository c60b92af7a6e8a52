#pragma once

#include <cstdint>
#include <string>

#include "runtime/core/device.h"
#include "runtime/core/random.h"

namespace nearmiss {

struct SimulateOptions {
    double seconds = 10;  ///< The least length. A rollout goes on until its story is over.
    std::uint64_t seed = default_seed;
    std::string backbone = "smart";  ///< The name of a `Driver`.
    Device device = Device::automatic;
    std::string planner;  ///< The name of the `Planner` that drives the ego. Empty leaves it to the story
                          ///< and the backbone.
    std::string planner_command;
    bool has_fixed_length = false;  ///< It lasts exactly `seconds`, whatever the story does.
};

}  // namespace nearmiss
