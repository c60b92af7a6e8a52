#pragma once

#include "runtime/road/lane_graph.h"
#include "runtime/road/road.h"

namespace nearmiss {

inline constexpr double max_lane_length = 100'000;

struct FitOptions {
    /// The lanes come from a model, so they are noisy: smooth them, give the lanes of a road one width,
    /// and rebuild the junctions' connectors from the links. Otherwise the lanes are followed closely.
    bool sampled = false;
    bool add_pavements = false;
    /// Each road end that leads nowhere is continued by this many metres.
    double arm_extension = 0;
    /// Every lane of a junction is `in_junction` already, so none is guessed.
    bool marks_junctions = false;
    /// A lane that grows out of another becomes a taper, whose middle is not where the lane's was. Otherwise
    /// the two overlap in a junction.
    bool makes_tapers = true;
};

/// Groups lanes that run side by side into roads with smooth reference lines, and joins them directly or
/// through junctions with connecting roads. Lanes that are `in_junction` become connectors; where lanes
/// split or merge without any, a junction is cut out of the roads. `left` and `right` are not needed.
/// Stop lines become signals with the same ids. Throws an `Error` if there is no usable lane.
RoadNetwork fit_road(const LaneGraph& graph, const FitOptions& options = {});

}  // namespace nearmiss
