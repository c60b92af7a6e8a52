#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/geometry/polyline.h"
#include "runtime/road/road.h"

namespace nearmiss {

/// Where traffic on a lane has to wait for a light or a sign.
struct StopLine {
    double s = 0;  ///< Along the lane's centre line.
    Control control = Control::none;
    std::string signal;  ///< The id of the `Signal`.

    bool operator==(const StopLine&) const = default;
};

/// A lane as traffic sees it: everything runs in the direction of travel. Links are indices into the graph.
struct GraphLane {
    LaneType type = LaneType::driving;
    Polyline centre;
    std::vector<double> z;      ///< One for each point of `centre`.
    std::vector<double> width;  ///< One for each point of `centre`.
    std::vector<int> successors;
    std::vector<int> predecessors;
    std::optional<int> left;   ///< The adjacent lane of the same type and direction.
    std::optional<int> right;  ///< The adjacent lane of the same type and direction.
    std::optional<double> speed_limit;
    bool in_junction = false;
    std::optional<StopLine> stop_line;

    bool operator==(const GraphLane&) const = default;
};

/// What the models see of a road. Pavements are walked both ways.
struct LaneGraph {
    std::vector<GraphLane> lanes;
    DrivingSide side = DrivingSide::right;

    void link(int from, int to) {
        lanes[from].successors.push_back(to);
        lanes[to].predecessors.push_back(from);
    }
    bool operator==(const LaneGraph&) const = default;
};

/// One graph lane for each driving, biking, sidewalk, parking and shoulder lane of each lane section,
/// with points at most about `spacing` metres apart. A two-way lane gives one for each direction, and a
/// lane without width or length gives none. A driving lane that tapers to nothing is led into its
/// neighbour, and shares that lane's links at that end. Links to what does not exist are left out.
LaneGraph lane_graph_of(const RoadNetwork& network, double spacing = 1.0);

}  // namespace nearmiss
