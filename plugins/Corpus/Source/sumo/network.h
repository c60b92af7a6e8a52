#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "runtime/road/lane_graph.h"
#include "runtime/scenario/signal_program.h"

namespace nearmiss::corpus {

/// One direction of a road between two junctions. SUMO's routes are lists of these.
struct Edge {
    std::string id;
    std::vector<int> lanes;  ///< The driving lanes in the graph, from the kerb; at least one.
    std::string kerb_lane;   ///< SUMO's id for the first of them.
    double length = 0;
    bool has_pavement = false;
    bool in_roundabout = false;
    std::vector<int> successors;  ///< Edges, without U-turns.
    std::vector<int> walkable;    ///< The edges whose pavements can be reached on foot at this one's end.
};

struct Network {
    std::filesystem::path file;  ///< What to simulate.
    LaneGraph graph;
    std::vector<Edge> edges;
    std::vector<SignalProgram> signals;  ///< From time 0 of a simulation.

    const GraphLane& kerb_lane(const Edge& edge) const { return graph.lanes[edge.lanes.front()]; }
};

/// Runs netconvert with the given input options, and tunes its result so that simulated traffic agrees with
/// the lane graph: it slows for bends, uses lanes by their type, and sees short fixed signal cycles.
Network convert_network(std::vector<std::string> input_options, const std::filesystem::path& output);

}  // namespace nearmiss::corpus
