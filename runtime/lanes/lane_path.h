#pragma once

#include <functional>
#include <span>
#include <vector>

#include "runtime/road/lane_graph.h"

// A path through whole lanes of a graph.

namespace nearmiss {

/// The lanes `core`, which follow one another, with lanes for `behind` metres before them and for `ahead`
/// metres after them, or until a lane would come twice. At a fork it takes the straightest lane or, ahead,
/// the one whose `cost_ahead` is least.
std::vector<int> lanes_through(const LaneGraph& graph, std::vector<int> core, double behind, double ahead,
                               const std::function<double(int lane)>& cost_ahead = {});

struct CentreLine {
    Polyline line;
    std::vector<double> z;  ///< One for each point.
};

/// Of one or more lanes that follow one another.
CentreLine centre_line_of(const LaneGraph& graph, std::span<const int> lanes);

}  // namespace nearmiss
