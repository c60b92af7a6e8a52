#pragma once

#include <optional>
#include <vector>

#include "runtime/road/fit/chains.h"

namespace nearmiss::fit {

/// Narrower than this, a lane is only the tip of a taper, and is not linked.
inline constexpr double least_linked_width = 0.5;

/// The edges of a lane section's strips along a reference line. Offsets count towards the oncoming side, so
/// that they fall from the first strip to the last on either driving side.
struct SectionEdges {
    /// A bundle's lanes, with an empty strip wherever two of them do not touch.
    std::vector<std::optional<BundledLane>> strips;
    std::vector<double> stations;
    std::vector<std::vector<double>> offsets;  ///< At each station, one more than there are strips.
};

/// The number of strips on the oncoming side of lane 0, which is so also the index of its edge.
int backward_strips(const SectionEdges& section);

/// Follows the lanes between two stations of `road`. A lane that grows out of another starts at width 0.
SectionEdges measured_edges(const LaneGraph& graph, const Bundle& bundle, const Road& road, double from,
                            double to);

/// Parallel lanes of one width, with the reference line on the inner edge of the forward ones.
SectionEdges regular_edges(const LaneGraph& graph, const Bundle& bundle, double from, double to);

/// Makes the linked lanes of two successive sections meet exactly, and their lanes 0. Returns them, as pairs
/// of strips.
std::vector<std::pair<int, int>> join_sections(const LaneGraph& graph, SectionEdges& before,
                                               SectionEdges& after);

}  // namespace nearmiss::fit
