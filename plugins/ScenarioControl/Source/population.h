#pragma once

#include "plugins/ScenarioControl/Source/casting.h"
#include "plugins/ScenarioControl/Source/ground.h"

namespace nearmiss::scene {

struct Population {
    Facts asked;
    Facts facts;  ///< Completed.
    const TextEmbedding* text = nullptr;
    std::vector<Actor> kept;  ///< They stay as they are, and the others make room.
    bool own_lights = true;   ///< See `cast_actors`.
    /// Takes out of the sampled actors those that would be in an event's way. May be empty.
    std::function<void(std::vector<Actor>&)> clear_way;
};

/// Samples traffic at and around the ground's place, and seats it.
Cast populate(const SceneModel& model, const Ground& ground, const Population& population,
              const Random& random, const Progress& progress);

/// Adds to `tiles` the centres of the scenes that cover the driving lanes in a disc, the nearest first.
std::vector<Vec2> tiles_over(const LaneGraph& graph, Vec2 centre, double radius,
                             std::vector<Vec2> tiles = {});

/// More actors on the tiles, sampled with the lanes and the `kept` actors held.
std::vector<Actor> populate_among(const SceneModel& model, const LaneGraph& graph,
                                  const std::vector<Vec2>& tiles, const std::vector<Actor>& kept,
                                  const Facts& facts, const std::function<bool(Vec2)>& is_inside,
                                  Random random, const Progress& progress);

}  // namespace nearmiss::scene
