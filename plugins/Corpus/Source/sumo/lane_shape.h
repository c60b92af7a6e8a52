#pragma once

#include <optional>
#include <span>
#include <vector>

#include <pugixml.hpp>

#include "runtime/road/lane_graph.h"

// The lanes of a SUMO network, made fit to learn from.

namespace nearmiss::corpus {

/// Opens it to every vehicle that belongs on a lane of that type, and closes it to the others.
void restrict_to(pugi::xml_node lane, LaneType type);

/// The length of its shape, which its `length` attribute need not be.
double drawn_length(pugi::xml_node lane);

/// The lanes joined end to end, with a point about every metre and with their corners rounded.
GraphLane graph_lane_of(std::span<const pugi::xml_node> lanes);

/// The speed at which the tightest bend of the line gives that lateral acceleration.
double cornering_speed(const Polyline& line, double lateral_acceleration);

/// A pavement round a corner, from the end of one pavement to the start of another.
GraphLane pavement_between(const GraphLane& from, const GraphLane& to);

}  // namespace nearmiss::corpus
