#pragma once

#include "models/scene/facts.h"
#include "models/scene/scene.h"
#include "runtime/road/grow/road_ends.h"

// A tile is one outpainted scene: what is held for it, and how its sample becomes road.

namespace nearmiss::scene {

/// The road ends that are continued together, as the model sees them.
struct Frontier {
    std::vector<RoadEnd> ends;  ///< The one that was asked for first.
    Frame frame;                ///< Has their middle at the `seam`.
    LaneGraph held;
    int forward = 0;
    int backward = 0;
    Facts facts;  ///< Their lanes, directions, median and setting.
    bool has_pavements = false;
};

Frontier frontier_of(const RoadNetwork& road, std::vector<RoadEnd> ends);

/// `end`, and the carriageways that end beside it.
std::vector<RoadEnd> ends_abreast(const RoadNetwork& road, RoadEnd end);

/// The driving lanes that lead out of an end.
int lanes_out_of(const Outlook& outlook);

struct Grown {
    RoadNetwork road;
    std::vector<RoadEnd> ends;
    double metres = 0;
};

/// The road with a sample joined on. Beyond a junction it goes on by the arm that is nearest to `heading`.
/// Nothing if the sample is not valid, is not the layout that was ordered, or runs into a road.
std::optional<Grown> grown_by(const RoadNetwork& road, const Frontier& frontier, const Scene& sample,
                              const Facts& ordered, double heading);

}  // namespace nearmiss::scene
