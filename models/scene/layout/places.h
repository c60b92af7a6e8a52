#pragma once

#include <vector>

#include "models/scene/facts.h"
#include "models/scene/scene.h"

namespace nearmiss::scene {

/// A spot that a scene can be about, with its road's facts as the lanes' geometry and links show them.
struct Place {
    Pose pose;          ///< Heads the way that the ego should.
    double radius = 0;  ///< Of a junction; 0 on the open road.
    double speed_limit = usual_speed_limit;
    Facts facts;
};

/// Of an open road that turns by so much, to the left, across a scene.
Facts shape_of(double turn);

Setting setting_for(double speed_limit);
/// Unsaid on a one-way road.
Presence median_across(const LaneGraph& graph, const Pose& pose);

/// The one place of a generated road. Its layout is `other` if the road is none that can be asked for.
Place central_place(const LaneGraph& graph);

/// A map's junctions, and spots along its lanes.
std::vector<Place> places_of(const LaneGraph& graph);

/// The road's topics on which `measured` is not what `asked` says, with the layout counting for most.
double mismatch(const Facts& asked, const Facts& measured);

}  // namespace nearmiss::scene
