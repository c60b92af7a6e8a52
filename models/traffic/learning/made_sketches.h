#pragma once

#include <optional>
#include <vector>

#include "runtime/core/random.h"
#include "runtime/scenario/rollout.h"

// Sketches made from logged tracks, to train and to test the adapter.

namespace nearmiss::traffic {

enum class SketchKind { as_logged, cut_in, emergency_stop, off_the_road, erratic };
constexpr auto names_of(SketchKind) {
    return std::to_array<std::string_view>(
        {"as logged", "cut-in", "emergency stop", "off the road", "erratic"});
}

enum class Drawing { timed_dense, timed_sparse, freehand, clicks };
constexpr auto names_of(Drawing) {
    return std::to_array<std::string_view>({"timed, 10 a second", "timed, 1 a second", "freehand", "clicks"});
}

/// A position for each frame of the track, or none if the track is too slow for the manoeuvre. A cut-in and a
/// way off the road go to the left for a `side` of 1 and to the right for -1.
std::vector<Vec2> positions_for(SketchKind manoeuvre, const Actor& actor, const Track& track, int side,
                                Random& random);

/// `positions` start at frame 0.
Sketch drawn(const std::vector<Vec2>& positions, Drawing drawing, Random& random);

}  // namespace nearmiss::traffic
