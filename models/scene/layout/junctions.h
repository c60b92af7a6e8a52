#pragma once

#include <vector>

#include "models/scene/scene.h"

namespace nearmiss::scene {

/// The lanes that meet a junction from one direction.
struct JunctionArm {
    double heading = 0;  ///< Away from the junction.
    std::vector<int> in;
    std::vector<int> out;
};

/// A group of connectors or, for a roundabout, all those on its ring.
struct JunctionShape {
    Vec2 centre;
    double radius = 0;  ///< To the farthest mouth.
    bool roundabout = false;
    std::vector<int> connectors;
    std::vector<JunctionArm> arms;
};

/// The middle of the lanes' ends.
Vec2 mouth_of(const LaneGraph& graph, const JunctionArm& arm);

/// Found from the driving lanes' geometry and links alone.
std::vector<JunctionShape> junctions_of(const LaneGraph& graph);

}  // namespace nearmiss::scene
