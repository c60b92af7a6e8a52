#pragma once

#include "runtime/road/fit/alignment.h"
#include "runtime/road/grow/road_ends.h"

// New roads at the open ends of a network. Those that are there keep their shapes.

namespace nearmiss {

/// Adds a road with the end's lanes along an alignment that starts at its outlook. Returns the new end.
RoadEnd continue_road(RoadNetwork& network, RoadEnd end, fit::Alignment alignment);

/// Joins two ends that face each other. Lanes that only one of them has taper away.
void bridge(RoadNetwork& network, RoadEnd from, RoadEnd to);

/// The same for ends at any angle, with a road that has this id.
void bridge_with_bend(RoadNetwork& network, RoadEnd from, RoadEnd to, const std::string& id);

/// Where more lanes come in by an open end than leave by it, the innermost grow out of a taper.
void close_turn_lanes(RoadNetwork& network);

/// Adds the roads of `other` after the network's, moved and raised, and with ids that are free.
void absorb(RoadNetwork& network, RoadNetwork other, const Pose& world_from_other, double rise);

}  // namespace nearmiss
