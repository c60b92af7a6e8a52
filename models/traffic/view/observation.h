#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "models/traffic/motion/token.h"
#include "models/traffic/motion/tracker.h"
#include "models/traffic/view/agent.h"

namespace nearmiss::traffic {

inline constexpr int own_width = 66;
inline constexpr int others_seen = 10;
inline constexpr int other_width = 30;
inline constexpr int sketch_width = 37;

/// What is left of a sketch, seen from the actor's simulated state.
struct SketchView {
    Preview sideways{};
    Preview forwards{};
    Action tracked;  ///< What the unlearned tracker would do. The network does not see it.
};

/// The network's input, one row for each agent, everything in that agent's own frame.
struct Observations {
    std::vector<float> own;
    std::vector<float> others;
    std::vector<std::int64_t> directed;  ///< The rows that follow a sketch.
    std::vector<float> sketches;         ///< One row for each of those.
    std::vector<Token> tracked;          ///< One for each of those: the label when the adapter is trained.

    int rows() const { return static_cast<int>(own.size()) / own_width; }

    void add(const RoadMap& map, const Agent& agent, std::span<const Encounter> encounters,
             std::span<const Agent> agents);
    /// Directs the row that was added last.
    void add_sketch(const Agent& agent, const SketchView& view);
    /// Adds the directed rows of `more`.
    void add_directed(const Observations& more);
};

}  // namespace nearmiss::traffic
