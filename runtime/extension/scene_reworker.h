#pragma once

#include <optional>
#include <string>
#include <variant>

#include "runtime/core/device.h"
#include "runtime/core/progress.h"
#include "runtime/core/random.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

inline constexpr double longest_extension = 10'000;
inline constexpr double widest_refill = 500;

/// More road, with traffic, beyond one that ends.
struct Extension {
    double metres = 1000;         ///< At least.
    std::optional<Vec2> from;     ///< The end nearest to this; otherwise the one that the ego heads for.
    std::optional<Vec2> towards;  ///< Otherwise the way that the end points.
};

/// New traffic in a disc. The ego stays, as does whoever is locked, directed, in the event or in a note.
struct Refill {
    std::optional<Vec2> centre;  ///< Otherwise the ego's start.
    double radius = 50;
    bool adds = false;   ///< Everyone stays.
    std::string prompt;  ///< Its density and kinds of actor. Otherwise those that are there.
};

using Rework = std::variant<Extension, Refill>;

/// Generates a part of a scenario, and holds the rest.
class SceneReworker {
public:
    static constexpr std::string_view point = "scene reworker";

    virtual ~SceneReworker() = default;

    /// The rollouts are left as they are. May be called from any thread.
    virtual Scenario rework(Scenario scenario, const Rework& what, Random random, Device device,
                            const Progress& progress) = 0;
};

}  // namespace nearmiss
