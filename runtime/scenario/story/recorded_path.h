#pragma once

#include <span>

#include "runtime/scenario/story/story.h"

// A path of the kind "recorded" is a long polyline of plain world positions. It has them in one text field,
// since a clause for each would take twenty times the memory in every undo step.

namespace nearmiss::story {

struct RecordedPoint {
    double time = 0;
    Vec2 position;
    std::optional<double> z;
    std::optional<double> heading;
    double pitch = 0;
};

/// For the field `points`: a line for each, with "-" for a missing number.
std::string field_of_points(std::span<const RecordedPoint> points);
/// Throws an `Error` if the field is not as `field_of_points` writes it.
std::vector<RecordedPoint> points_of(const Clause& path);
/// The same path with a part for each point. Any other path is returned as it is.
Clause as_polyline(const Clause& path);

}  // namespace nearmiss::story
