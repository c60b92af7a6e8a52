#pragma once

#include <vector>

#include "models/scene/layout/places.h"
#include "runtime/scenario/signal_program.h"

namespace nearmiss::scene {

/// More actors would slow the rollout for little gain.
inline constexpr int most_actors = 64;

/// Sampled actors in world coordinates, before any is checked.
struct Proposals {
    std::vector<Actor> centre;
    std::vector<Actor>
        reserves;  ///< Other samples of the centre, for the ego and to replace those that do not fit.
    std::vector<Actor> outskirts;  ///< The nearest first.
    std::vector<Actor> kept;       ///< The user's locked actors, which are not touched.
};

struct Cast {
    std::vector<Actor> actors;  ///< The ego first, with ids.
    std::vector<SignalProgram> signals;
};

/// Snaps the proposals to the road, keeps those that fit and that `facts` call for, and makes their speeds
/// safe. With `own_lights`, the `signals` are shifted so that the ego has green; otherwise they may yet be
/// replaced, and every light is taken for red. Throws an `Error` if there is no room for the ego.
Cast cast_actors(const LaneGraph& graph, const Place& place, const Facts& facts, const Proposals& proposals,
                 std::vector<SignalProgram> signals, bool own_lights);

/// The same among actors that stay as they are, with every light taken for red. Returns the new ones.
std::vector<Actor> cast_among(const LaneGraph& graph, const Facts& facts, const std::vector<Actor>& kept,
                              const std::vector<Actor>& proposals);

}  // namespace nearmiss::scene
