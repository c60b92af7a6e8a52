#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runtime/core/device.h"
#include "runtime/core/progress.h"
#include "runtime/core/random.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

struct SceneRequest {
    std::string prompt;              ///< Empty only with a map.
    std::optional<RoadNetwork> map;  ///< Held as it is: only the actors are generated.
    std::vector<Actor> kept;         ///< On the map. They stay as they are, and the others make room.
    double seconds = 10;             ///< How long a generated road has to last.
    std::uint64_t seed = default_seed;
    Device device = Device::automatic;
};

class SceneGenerator {
public:
    static constexpr std::string_view point = "scene generator";

    virtual ~SceneGenerator() = default;

    /// A road, its signal programs, actors (the ego first) and their account, but no rollout.
    /// May be called from any thread.
    virtual Scenario generate(const SceneRequest& request, const Progress& progress) = 0;
};

}  // namespace nearmiss
