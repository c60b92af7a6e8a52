#pragma once

#include <optional>

#include "plugins/OpenScenario/Source/vertices.h"
#include "runtime/lanes/road_map.h"

// Where the entities of a test go, apart from when.

namespace nearmiss::openscenario {

struct LaneChange {
    int frame = 0;
    double seconds = 0;
    int side = 0;  ///< +1 to the left.
};

/// Set if the track changes to the next lane just once, and passes no junction from then on.
std::optional<LaneChange> only_lane_change(const RoadMap& map, const Track& track);

struct Course {
    std::vector<Vertex> vertices;
    double start = 0;  ///< The metres before the first frame's place.
};

/// The track's way, without its stops and with at least `before` and `after` metres more: along the lane if
/// it is in one, and otherwise straight on.
Course course_of(const RoadMap& map, const std::vector<Vertex>& track, double before, double after);

/// The start, and a point on each road that the track takes after a junction.
std::vector<Vertex> waypoints_of(const RoadMap& map, const std::vector<Vertex>& track);

}  // namespace nearmiss::openscenario
