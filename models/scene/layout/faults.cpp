#include "models/scene/layout/faults.h"

namespace nearmiss::scene {
namespace {

constexpr double narrowest_spacing = 2.4;
constexpr double edge_of_scene = 0.8 * scene_radius;

int faults_of(const LaneGraph& graph, const GraphLane& lane) {
    int faults = 0;
    for (const int next : lane.successors) {
        faults += distance(end_of(lane).position, start_of(graph.lanes[next]).position) > widest_gap;
        faults += lane.in_junction == graph.lanes[next].in_junction;
    }
    if (lane.in_junction) return faults + (lane.predecessors.size() != 1) + (lane.successors.size() != 1);
    faults += lane.successors.empty() && norm(end_of(lane).position) < edge_of_scene;
    faults += lane.predecessors.empty() && norm(start_of(lane).position) < edge_of_scene;
    for (const GraphLane& other : graph.lanes) {
        if (&other != &lane && !other.in_junction)
            faults += other.centre.project(middle_of(lane)).distance < narrowest_spacing;
    }
    return faults;
}

}  // namespace

int count_faults(const LaneGraph& graph) {
    int faults = 0;
    for (const GraphLane& lane : graph.lanes) faults += faults_of(graph, lane);
    return faults;
}

}  // namespace nearmiss::scene
