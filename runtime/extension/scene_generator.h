#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runtime/core/device.h"
#include "runtime/core/progress.h"
#include "runtime/core/random.h"
#include "runtime/extension/photo_order.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

struct SceneRequest {
    std::string prompt;  ///< Empty only with a map, a photo or `fields`.
    /// Its road is held as it is, and its locked actors stay. The others are generated.
    const Scenario* map = nullptr;
    const Scenario* open = nullptr;  ///< What a follow-up, or `fields`, edits.
    std::optional<Request> fields;   ///< In place of a prompt.
    double seconds = 10;             ///< How long a generated road has to last.
    std::uint64_t seed = default_seed;
    Device device = Device::automatic;
    const PhotoOrder* photo = nullptr;
};

class SceneGenerator {
public:
    static constexpr std::string_view point = "scene generator";

    virtual ~SceneGenerator() = default;

    /// A road, its signal programs, conditions, actors (the ego first) and their account, but no rollout.
    /// May be called from any thread.
    virtual Scenario generate(const SceneRequest& request, const Progress& progress) = 0;
};

}  // namespace nearmiss
