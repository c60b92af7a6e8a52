#pragma once

#include "runtime/road/lane_graph.h"

// What the scene model cannot draw is added to its road by geometry.

namespace nearmiss::scene {

struct Furnishing {
    bool crest = false;
    bool cycle_lanes = false;
    bool kerb_lanes = false;  ///< For parking, or shoulders where there are no pavements.
    bool crossings = false;
    bool stops_all = false;  ///< A stop sign on every arm.

    bool operator==(const Furnishing&) const = default;
};

void stop_all_arms(LaneGraph& graph);

/// Turns each pavement into a lane of `type`, with a new pavement outside it if `with_pavements`.
void add_outer_lanes(RoadNetwork& network, LaneType type, bool with_pavements);

void set_speed_limit(RoadNetwork& network, double limit);

/// A hill whose top is at the origin. Only for a road without junctions.
void add_crest(RoadNetwork& network);

/// Over each arm of a junction, with its stop line moved back.
void add_crossings(RoadNetwork& network);

/// Over the road that is nearest to `point`.
void add_zebra(RoadNetwork& network, Vec2 point);

}  // namespace nearmiss::scene
