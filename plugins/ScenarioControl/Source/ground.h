#pragma once

#include "models/scene/layout/places.h"
#include "models/scene/scene_model.h"
#include "plugins/Events/Source/needs.h"
#include "runtime/extension/scene_generator.h"

namespace nearmiss::scene {

inline constexpr double tile_spacing = 1.7 * scene_radius;

/// A road to put actors on.
struct Ground {
    RoadNetwork road;
    LaneGraph graph;
    Place place;
    std::vector<Actor> sampled_with_it;
    double extension = 0;  ///< Of the ends of a road that was just sampled.
};

/// Fitted to the lanes, with the pavements and the outer lanes that suit it.
RoadNetwork furnished_road(const LaneGraph& lanes, const Facts& facts, const Furnishing& furnishing,
                           bool sampled);

/// How far from a place traffic is generated.
double reach_of(double speed_limit);

/// The first candidate that is valid and has `facts`, before and after fitting, or else the least wrong.
Ground sampled_ground(const SceneModel& model, const TextEmbedding* text, const Facts& facts,
                      const Needs& asked, const SceneRequest& request, const Progress& progress);

/// The places of a map, those first that fit `asked` and are near the `kept` actors. Throws an `Error` if it
/// has none.
std::vector<Place> ranked_places(const LaneGraph& graph, std::span<const Actor> kept, const Facts& asked,
                                 Random random);

void describe_ground(Account& account, const Ground& ground);

}  // namespace nearmiss::scene
