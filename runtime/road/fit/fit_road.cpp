#include "runtime/road/fit/fit_road.h"

#include <algorithm>
#include <map>
#include <set>

#include "runtime/core/error.h"
#include "runtime/road/fit/arms.h"
#include "runtime/road/fit/junction_heights.h"
#include "runtime/road/fit/junction_lanes.h"
#include "runtime/road/fit/junctions.h"
#include "runtime/road/fit/limits.h"
#include "runtime/road/fit/stop_lines.h"
#include "runtime/road/fit/trims.h"

namespace nearmiss {
namespace {

constexpr double shortest_lane = 0.05;

/// A lane without length has no direction, so those before it are linked to those after it instead.
LaneGraph without_points(const LaneGraph& graph) {
    LaneGraph points_as_junctions = graph;
    LaneGraph kept{.side = graph.side};
    std::map<int, int> new_index;
    for (int i = 0; i < std::ssize(graph.lanes); ++i) {
        const GraphLane& lane = graph.lanes[i];
        points_as_junctions.lanes[i].in_junction = lane.centre.length() < shortest_lane;
        if (points_as_junctions.lanes[i].in_junction) continue;
        new_index[i] = static_cast<int>(kept.lanes.size());
        kept.lanes.push_back({.type = lane.type,
                              .centre = lane.centre,
                              .z = lane.z,
                              .width = lane.width,
                              .speed_limit = lane.speed_limit,
                              .in_junction = lane.in_junction,
                              .stop_line = lane.stop_line});
    }
    for (const auto& [from, index] : new_index) {
        for (const fit::Passage& passage : fit::passages_from(points_as_junctions, from))
            kept.link(index, new_index.at(passage.back()));
    }
    return kept;
}

void unpaint(Road& road) {
    for (LaneSection& section : road.sections) {
        section.centre_marks.clear();
        for (Lane& lane : section.lanes) lane.marks.clear();
    }
}

}  // namespace

RoadNetwork fit_road(const LaneGraph& graph, const FitOptions& options) {
    require_fittable(graph);
    LaneGraph lanes = without_points(graph);
    if (lanes.lanes.empty()) throw Error("there is no lane to make a road of");
    if (!options.sampled && !options.marks_junctions) fit::find_junction_lanes(lanes, options.makes_tapers);
    const std::set<int> released = fit::release_dangling_lanes(lanes);

    std::vector<fit::Carriageway> carriageways;
    for (const fit::Chain& chain : fit::chains_of(lanes, options.makes_tapers)) {
        carriageways.push_back(fit::carriageway_of(lanes, chain, fit::trim_of(lanes, chain), options));
        // What is left of a way through a junction would paint its lines across the others.
        if (released.contains(chain.front().front().lane) && chain.front().size() == 1)
            unpaint(carriageways.back().road);
    }
    fit::add_signals(lanes, carriageways);
    RoadNetwork network = fit::joined(lanes, carriageways, options);
    if (!options.sampled) fit::smooth_junction_heights(network);
    if (options.arm_extension > 0) fit::extend_arms(network, options.arm_extension);
    return network;
}

}  // namespace nearmiss
